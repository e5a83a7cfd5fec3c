format: 1
title: Terragrunt refuses this Terraform release
unmarked: true
match:
  message: version of (Terraform|OpenTofu) \((?P<found>[^)]+)\) is not compatible with the version Terragrunt requires
    \((?P<wanted>[^)]+)\)
causes:
  - id: constraint
    confidence: confirmed
    title: Terragrunt found {found}, and requires {wanted}
    explanation: >-
      The limit is `terraform_version_constraint`, perhaps in an included file, or else Terragrunt's own minimum.
      When tofu and terraform are both installed, recent releases pick tofu.
    fixes:
      - description: >-
          Install a matching release, choose the program with `terraform_binary` or TG_TF_PATH, or change the constraint.
    examples:
      - log: |
          10:15:02.310 ERROR  The currently installed version of Terraform (1.5.7) is not compatible with the version Terragrunt requires (>= 1.9).
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
  - https://docs.terragrunt.com/reference/supported-versions/
