format: 1
title: Variables are set while applying a saved plan
unmarked: true
match:
  - message: Can't (set|change) variables? when applying a saved plan
  - message: Mismatch between input and plan variable value
  - message: You can't set variables with the '-var' or '-var-file' flag
causes:
  - id: ephemeral
    match:
      message: Ephemeral variable (must be set for apply|was not set during planning)
    confidence: confirmed
    title: An ephemeral variable is set for only one of plan and apply
    explanation: Its value is not saved in the plan file, so both steps need it.
    fixes:
      - description: Pass it to both steps, with -var or a TF_VAR_ variable.
    examples:
      - log: |
          Error: Ephemeral variable must be set for apply

          The ephemeral input variable "token" was set during the planning phase, and so must be set again during the apply phase.
  - id: already-in-plan
    confidence: confirmed
    title: A saved plan already holds its variable values, and apply was given others
    explanation: >-
      They come from -var or -var-file, perhaps added by TF_CLI_ARGS or Terragrunt, or from a .tfvars file or TF_VAR_
      value that differs in this step.
    fixes:
      - description: Pass variables to plan only, and give apply just the plan file. To change a value, plan again.
    examples:
      - log: |
          Error: Can't set variables when applying a saved plan

          The -var and -var-file options cannot be used when applying a saved plan file, because a saved plan includes the variable values that were set when it was created.
      - log: |
          Error: Mismatch between input and plan variable value

          Value saved in the plan file for variable "region" is different from the one given to the current command.
      - log: |
          You can't set variables with the '-var' or '-var-file' flag
          when you're applying a plan file.
references:
  - https://opentofu.org/docs/cli/commands/apply/
