format: 1
title: A Lambda@Edge function still has replicas
match:
  message: because it is a replicated function
causes:
  - id: replicas
    confidence: confirmed
    title: CloudFront has not yet removed the Lambda@Edge function's replicas
    explanation: >-
      They go up to a few hours after the last distribution stops using the function, and cannot be deleted by hand.
    fixes:
      - description: >-
          Remove the function from every distribution, wait, and destroy again; or set skip_destroy = true to leave it
          behind.
    examples:
      - log: |
          Error: deleting Lambda Function (edge): InvalidParameterValueException: Lambda was unable to delete arn:aws:lambda:us-east-1:111122223333:function:edge:3 because it is a replicated function.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_function
