format: 1
title: The configuration refuses this Terragrunt release
unmarked: true
match:
  message: version of Terragrunt \((?P<found>[^)]+)\) is not compatible with the version constraint requiring \((?P<wanted>[^)]+)\)
causes:
  - id: constraint
    confidence: confirmed
    title: Terragrunt {found} is outside `terragrunt_version_constraint` ({wanted})
    explanation: The setting is usually in the root file that units include.
    fixes:
      - description: >-
          Install a matching Terragrunt, or change the constraint once the configuration works with this one.
    examples:
      - log: |
          10:15:02.310 ERROR  The currently installed version of Terragrunt (0.67.16) is not compatible with the version constraint requiring (>= 1.0).
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
