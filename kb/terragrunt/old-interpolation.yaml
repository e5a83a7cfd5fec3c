format: 1
title: Terragrunt 0.18 or older cannot read an interpolation
unmarked: true
match:
  - message: 'Invalid interpolation syntax\. Expected syntax of the form|Unknown helper function: '
  - message: Invalid parameters\. Expected (syntax of the form|one string parameter)
causes:
  - id: helpers-only
    confidence: likely
    title: This old Terragrunt accepts only its own helper functions in `${...}`
    explanation: >-
      Before 0.19 there are no variables, locals, nested calls or Terraform functions, and a helper may be newer
      than the binary.
    fixes:
      - description: Use a literal or get_env(), or upgrade Terragrunt and move the settings to terragrunt.hcl.
    examples:
      - log: |
          [terragrunt] 2019/03/04 10:00:00 Unknown helper function: get_region
          [terragrunt] 2019/03/04 10:00:00 Unable to determine underlying exit code, so Terragrunt will exit with error code 1
      - log: |
          [terragrunt] 2019/03/04 10:15:02 Invalid parameters. Expected syntax of the form '${get_env("env", "default")}', but got '"REGION"'
references:
  - https://docs.terragrunt.com/migrate/upgrading_to_terragrunt_0.19.x/
