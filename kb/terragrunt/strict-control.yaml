format: 1
title: Terragrunt refuses a deprecated feature
match:
  - message: The `(?P<old>[^`]+)` (flag|command|environment variable) is no longer supported
    tool: terragrunt
  - message: requires? (usage of )?the '?(?P<experiment>[\w-]+)'? experiment
    tool: terragrunt
causes:
  - id: root-file
    match:
      message: as the root of Terragrunt configurations is an anti-pattern
    confidence: confirmed
    title: The shared root file is still named terragrunt.hcl
    explanation: Terragrunt cannot tell it from a unit. This is an error only in strict mode.
    fixes:
      - description: Rename it to root.hcl, and write `find_in_parent_folders("root.hcl")` in every unit.
    examples:
      - log: |
          10:42:07.118 ERROR  Using `terragrunt.hcl` as the root of Terragrunt configurations is an anti-pattern, and no longer supported. Use a differently named file like `root.hcl` instead.
  - id: dependency-inputs
    match:
      message: reading inputs from dependencies is no longer supported
    confidence: confirmed
    title: A unit reads a dependency's `inputs`, which Terragrunt no longer provides
    explanation: It stopped evaluating them because that was slow.
    fixes:
      - description: >-
          Make the value an `output` of that module and read `dependency.NAME.outputs`, or share it through read_terragrunt_config().
    examples:
      - log: |
          10:42:07.118 ERROR  reading inputs from dependencies is no longer supported. To acquire values from dependencies, use outputs.
  - id: renamed
    when:
      message: The `([^`]+)` (flag|command|environment variable) is no longer supported
      tool: terragrunt
    confidence: confirmed
    title: This Terragrunt no longer accepts `{old}`
    explanation: >-
      It was retired with the redesigned command line. Where it would only be a warning, --strict-mode or --strict-control
      makes it an error.
    fixes:
      - description: Use the replacement that the message names, in scripts, CI variables and wrappers too.
    examples:
      - log: |
          10:42:07.118 ERROR  The `--terragrunt-non-interactive` flag is no longer supported. Use `--non-interactive` instead.
  - id: experiment
    when:
      message: requires? (usage of )?the '?([\w-]+)'? experiment
      tool: terragrunt
    confidence: confirmed
    title: This feature needs the Terragrunt experiment `{experiment}`
    explanation: Experiments are off by default, and may change between releases.
    fixes:
      - description: >-
          Pass `--experiment {experiment}`, or set TG_EXPERIMENT, everywhere that this configuration runs.
    examples:
      - log: |
          10:42:07.118 ERROR  deep_merge in /live/app/terragrunt.hcl requires the 'deep-merge' experiment to be enabled
references:
  - https://docs.terragrunt.com/reference/experiments/
  - https://docs.terragrunt.com/reference/strict-controls/
  - https://docs.terragrunt.com/migrate/cli-redesign/
  - https://docs.terragrunt.com/migrate/migrating-from-root-terragrunt-hcl/
