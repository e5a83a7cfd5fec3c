format: 1
title: remote_state has no backend block to fill
unmarked: true
match:
  - message: but no backend block in the Terraform code
  - message: You must define a backend block \(it can be empty
causes:
  - id: missing
    confidence: confirmed
    title: '`remote_state` is set, but the module has no backend block for it'
    explanation: >-
      Without `generate`, Terragrunt only passes -backend-config values, which do nothing unless the module declares
      that backend.
    fixes:
      - description: >-
          Have Terragrunt write the block: add this inside `remote_state`. Or declare an empty backend block in the
          module.
        hcl: |
          generate = {
            path      = "backend.tf"
            if_exists = "overwrite_terragrunt"
          }
    examples:
      - log: |
          10:15:02.310 ERROR  Found remote_state settings in ./terragrunt.hcl but no backend block in the Terraform code in ../app. You must define a backend block (it can be empty!) in your Terraform code or your remote state settings will have no effect!
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://docs.terragrunt.com/features/units/state-backend/
