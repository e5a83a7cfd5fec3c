format: 1
title: A profile's credential_process failed
overrides:
  - backend/s3-credentials
match:
  message: process provider error|ProcessProvider(Execution|Parse)Error|error in credential_process
place:
  block: provider
causes:
  - id: failed
    confidence: confirmed
    title: The `credential_process` command of your AWS profile failed
    explanation: >-
      The profile gets its keys from another program, which exited with an error or printed something other than the
      expected JSON. It usually needs a fresh login, is not on PATH, or wants to prompt, which it cannot do under
      Terraform.
    fixes:
      - description: Run it through the AWS CLI to see its own message, and sign in there.
        commands:
          - aws sts get-caller-identity
    examples:
      - log: |
          Error: No valid credential sources found

          Please see https://registry.terraform.io/providers/hashicorp/aws
          for more information about providing credentials.

          Error: failed to refresh cached credentials, process provider error: error in credential_process: exit status 1
references:
  - https://github.com/hashicorp/terraform-provider-aws/issues/43451
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs#using-an-external-credentials-process
