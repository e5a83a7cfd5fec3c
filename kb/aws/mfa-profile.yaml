format: 1
title: The profile asks for an MFA code
overrides:
  - backend/s3-credentials
unmarked: true
match:
  message: assume role with MFA enabled, but AssumeRoleTokenProvider|AssumeRoleTokenProviderNotSetError
place:
  block: provider
causes:
  - id: cannot-prompt
    confidence: confirmed
    title: The AWS profile has `mfa_serial`, and Terraform cannot prompt for the code
    explanation: The provider runs without a terminal, so the MFA sign-in has to happen before it starts.
    fixes:
      - description: >-
          Let the AWS CLI (or aws-vault) ask for the code, and pass on the session. Remove `profile` from the
          configuration so that it is used.
        unless:
          run.shell: .*powershell
        commands:
          - eval "$(aws configure export-credentials --profile PROFILE --format env)"
      - description: >-
          Let the AWS CLI (or aws-vault) ask for the code, and pass on the session. Remove `profile` from the
          configuration so that it is used.
        when:
          run.shell: .*powershell
        commands:
          - aws configure export-credentials --profile PROFILE --format powershell | Invoke-Expression
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/10491
    examples:
      - log: |
          Error: loading configuration: assume role with MFA enabled, but AssumeRoleTokenProvider session option not set.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs#shared-configuration-and-credentials-files
