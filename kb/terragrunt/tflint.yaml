format: 1
title: Terragrunt's tflint hook fails
overrides:
  - terragrunt/hook
unmarked: true
causes:
  - id: no-configuration
    match:
      message: Could not find \.tflint\.hcl config file
    confidence: confirmed
    title: The tflint hook finds no .tflint.hcl
    explanation: Terragrunt looks for that file in the unit and the folders above it.
    fixes:
      - description: Add one at the root of the repository, or pass `--config` in the hook.
    examples:
      - log: |
          10:15:02.310 ERROR  Could not find .tflint.hcl config file in the parent folders: Traversed all the way to the root
  - id: issues
    match:
      message: Tflint found issues in the project
    confidence: confirmed
    title: tflint reported problems in the module, so the hook stopped the run
    explanation: The findings are printed above. The hook passes the `inputs` of the unit as variables.
    fixes:
      - description: Mend them, or turn the rule off in .tflint.hcl.
    examples:
      - log: |
          10:15:02.310 ERROR  Tflint found issues in the project. Check for the tflint logs.
references:
  - https://docs.terragrunt.com/features/units/hooks/
