format: 1
title: An AWS error code came with no message
match:
  - message:
      - '(?-i:(Validation|InvalidParameter(Value)?|InvalidInput|InvalidRequest|Client|BadRequest)Exception): ?("[\w-]+" ?)?(status code: \d+, request id: \S*)?$'
      - ^(?!.*creating Lambda Function)
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: no-message
    confidence: likely
    title: AWS rejected the request, and this provider release dropped the reason
    explanation: >-
      Release 2.45.0 of the AWS provider did so, which also broke its retries while a new IAM role spreads; later ones
      did it for Lambda.
    fixes:
      - description: 'Upgrade the provider, and run again: a role that was only just created then works.'
      - description: >-
          If it still fails, read the `message` of the reply in a run with TF_LOG=DEBUG, or in CloudTrail, and correct
          that argument.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/11642
      - https://github.com/hashicorp/terraform-provider-aws/issues/11742
    examples:
      - log: |
          Error: Error creating CodeBuild project: InvalidInputException:

            with aws_codebuild_project.build,
            on main.tf line 1, in resource "aws_codebuild_project" "build":
             1: resource "aws_codebuild_project" "build" {
references:
  - https://github.com/hashicorp/terraform-provider-aws/issues/11732
