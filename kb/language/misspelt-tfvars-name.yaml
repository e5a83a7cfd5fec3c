format: 1
title: A misspelt name in a .tfvars file
overrides:
  - cli/undeclared-variable-value
match:
  message: does not declare a variable named "(?P<name>[^"]+)"
causes:
  - id: misspelt
    when:
      tfvars.meant: .+
    confidence: confirmed
    title: '{tfvars.file} sets `{name}`, but the variable is `{tfvars.meant}`'
    explanation: >-
      The value is ignored, so `{tfvars.meant}` takes its default or is asked for.
    fixes:
      - description: Rename it to `{tfvars.meant}`. The value then takes effect, so read the next plan.
        edit: rename-item
        with:
          name: '{name}'
          to: '{tfvars.replacement}'
    examples:
      - files:
          main.tf: |
            variable "retention_days" {
              default = 7
            }
          terraform.tfvars: |
            retension_days = 90
        fixed:
          terraform.tfvars: |
            retention_days = 90
references:
  - https://opentofu.org/docs/language/values/variables/
