format: 1
title: A rotation function cannot be invoked
match:
  message: Secrets Manager cannot invoke the specified Lambda function
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: rotation
    confidence: confirmed
    title: Secrets Manager may not invoke the rotation function
    explanation: The function's own policy must allow it first.
    fixes:
      - description: Add an aws_lambda_permission for secretsmanager.amazonaws.com, and make the rotation depend on it.
    examples:
      - log: |
          Error: creating Secrets Manager Secret Rotation (db): AccessDeniedException: Secrets Manager cannot invoke the specified Lambda function.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/secretsmanager_secret_rotation
