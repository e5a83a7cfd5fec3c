format: 1
title: A Terragrunt input with nearly the name of a variable
overrides:
  - cli/variable-not-set
match:
  message: input variable "(?P<name>[^"]+)" is not set, and has no default
unmarked: true
causes:
  - id: misspelt
    when:
      input.written: .+
    confidence: confirmed
    title: The unit passes `{input.written}`, but the module calls it `{name}`
    explanation: >-
      Terragrunt passes `inputs` as TF_VAR_ variables, so one that the module does not declare is dropped without
      a warning.
    fixes:
      - description: Rename the input to `{name}` in {input.file}.
        edit: rename-input
        with:
          file: '{input.file}'
          name: '{input.written}'
          to: '{name}'
    examples:
      - files:
          terragrunt.hcl: |
            inputs = {
              zone_nmae = "a"
            }
          main.tf: |
            variable "zone_name" {}
        log: |
          Error: No value for required variable

            on main.tf line 1:
             1: variable "zone_name" {}

          The root module input variable "zone_name" is not set, and has no default
          value.
        fixed:
          terragrunt.hcl: |
            inputs = {
              zone_name = "a"
            }
references:
  - https://opentofu.org/docs/language/values/variables/
