format: 1
title: A unit's inputs do not match its module's variables
unmarked: true
match:
  - message: configuration has (misaligned inputs|inputs that are not defined in the)
  - message: The following inputs passed in by terragrunt are unused
    kind: check
causes:
  - id: near-miss
    when:
      input.written: .+
    confidence: confirmed
    title: The input `{input.written}` is dropped, since the module's variable is `{input.meant}`
    explanation: >-
      Terragrunt passes `inputs` as TF_VAR_ variables, and Terraform ignores one that the module does not declare,
      without a warning.
    fixes:
      - description: >-
          Rename the input to `{input.meant}` in {input.file}, and read the plan, since the value then takes effect.
        edit: rename-input
        with: {file: '{input.file}', name: '{input.written}', to: '{input.meant}'}
    evidence:
      - 'Nothing else sets `{input.meant}`, so it gets {input.outcome}.'
    examples:
      - files:
          main.tf: variable "keep_backups" { default = false }
          terragrunt.hcl: inputs = { keep_bakups = true }
        says: [gets its default]
        fixed:
          terragrunt.hcl: inputs = { keep_backups = true }
  - id: misaligned
    unless:
      input.written: .+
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
