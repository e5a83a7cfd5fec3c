format: 1
title: The inputs do not fit in the environment
unmarked: true
match:
  message: 'fork/exec \S*(terraform|tofu)\S*: argument list too long'
causes:
  - id: environment
    confidence: likely
    title: The unit's `inputs` are too large to pass to Terraform
    explanation: >-
      Each input becomes a TF_VAR_ environment variable, and Linux limits one to 128 KiB. The length of the path
      is not the cause.
    fixes:
      - description: >-
          Write the large value to an .auto.tfvars.json file with a `generate` block (`disable_signature = true`),
          or pass a file name and read it in the module.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/2132
    examples:
      - log: |
          10:15:02.310 ERROR  fork/exec /usr/local/bin/terraform: argument list too long
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
  - https://github.com/gruntwork-io/terragrunt/issues/2443
