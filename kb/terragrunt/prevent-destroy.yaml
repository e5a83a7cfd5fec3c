format: 1
title: The unit is protected from destroy
unmarked: true
match:
  message: is protected by the prevent_destroy flag
causes:
  - id: protected
    confidence: confirmed
    title: '`prevent_destroy = true` in the Terragrunt configuration blocks this destroy'
    explanation: >-
      This is Terragrunt's setting for a whole unit, perhaps from an included file, not a resource's lifecycle rule.
    fixes:
      - description: Only if this unit and its data really should go, set it to false and run again.
        safety: destructive
    examples:
      - log: |
          10:15:02.310 ERROR  Unit is protected by the prevent_destroy flag in /live/app/terragrunt.hcl. Set it to false or remove it to allow destruction of the unit.
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
