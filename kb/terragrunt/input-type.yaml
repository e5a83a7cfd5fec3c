format: 1
title: A Terragrunt input does not fit the type of its variable
overrides:
  - language/variable-type
match:
  - message: environment variable TF_VAR_(?P<name>[\w-]+) does not contain a valid value.{0,200}a (bool|number)
      is required
    tool: terragrunt
causes:
  - id: null-or-type
    confidence: likely
    title: The input `{name}` is null, or is not of the type that the variable needs
    explanation: Terragrunt passes inputs as text in TF_VAR_ variables. In old releases, null arrives as the word "null".
    fixes:
      - description: >-
          Leave the input out in place of setting it to null, or correct the value or its entry in `mock_outputs`.
    examples:
      - log: |
          [terragrunt] 2020/03/01 10:00:00 Running command: terraform plan
          Error: Invalid value for input variable

          The environment variable TF_VAR_replicas does not contain a valid value for variable "replicas": a number is required.
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
  - https://github.com/gruntwork-io/terragrunt/issues/892
  - https://github.com/gruntwork-io/terragrunt/issues/2076
