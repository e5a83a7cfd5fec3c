format: 1
title: An old state cannot be converted to the current format
overrides:
  - state/unreadable
unmarked: true
match:
  - message: is not a valid identifier; rename it in Terraform 0\.11|invalid legacy provider config reference
causes:
  - id: name
    confidence: confirmed
    title: The state holds a module name or provider alias that 0.12 and later do not allow
    explanation: Terraform 0.11 accepted names that start with a digit, and aliases that hold an interpolation.
    fixes:
      - description: >-
          Go back to 0.11, rename it in the configuration, and move a renamed module with `terraform state mv`.
          Apply, then upgrade again.
    examples:
      - log: |
          Error: Invalid state file format

          Error upgrading state file format from version 3 to version 4: state contains invalid module path []string{"root", "1st"}: "1st" is not a valid identifier; rename it in Terraform 0.11 before upgrading to Terraform 0.12.
references:
  - https://github.com/hashicorp/terraform/blob/v0.12.31/states/statefile/version3_upgrade.go
