format: 1
title: A unit's inputs do not match its module's variables
unmarked: true
match:
  - message: configuration has (misaligned inputs|inputs that are not defined in the)
causes:
  - id: misaligned
    confidence: confirmed
    title: The unit's `inputs` and the module's variables do not match
    explanation: >-
      The names are listed above. A required variable with no input always fails; an unused input, often a shared
      one from the root file, fails only in strict mode.
    fixes:
      - description: Add the missing inputs, and rename or remove the unused ones, or validate without --strict.
    examples:
      - log: |
          10:42:07.118 ERROR  terragrunt configuration has misaligned inputs. Strict mode enabled: true
references:
  - https://docs.terragrunt.com/reference/cli/commands/hcl/validate/
