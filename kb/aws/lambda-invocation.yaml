format: 1
title: The invoked Lambda function failed
match:
  - message: Lambda Function \([^)]*\):? returned error
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: function
    confidence: confirmed
    title: The Lambda function was invoked, and its own code failed
    explanation: The text after "returned error" is the function's reply, not Terraform's.
    fixes:
      - description: Read the function's log, and correct its code, its role or the `input`.
        commands:
          - aws logs tail /aws/lambda/FUNCTION --since 1h
    examples:
      - log: |
          Error: invoking Lambda Function (migrate): returned error: "{"errorMessage":"Task timed out after 3.00 seconds"}"

            with aws_lambda_invocation.this,
            on main.tf line 1, in resource "aws_lambda_invocation" "this":
             1: resource "aws_lambda_invocation" "this" {
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lambda_invocation
