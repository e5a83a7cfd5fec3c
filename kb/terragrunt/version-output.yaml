format: 1
title: Terragrunt cannot read the engine's version
unmarked: true
match:
  message: Unable to parse Terraform version output
causes:
  - id: not-the-engine
    confidence: likely
    title: The program that Terragrunt runs did not print a version that it knows
    explanation: >-
      A version manager or wrapper printed something else, or this Terragrunt is too old for OpenTofu.
    fixes:
      - description: See what it prints here. Point `terraform_binary` at the real program, or upgrade Terragrunt.
        commands:
          - terraform --version
    examples:
      - log: |
          10:15:02.310 ERROR  Unable to parse Terraform version output: OpenTofu v1.6.0
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
