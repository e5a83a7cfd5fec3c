format: 1
title: There is no terragrunt.hcl here
unmarked: true
match:
  - message: folder that does not contain a terragrunt.hcl file
  - message: '(open|stat|CreateFile) \S*terragrunt\.hcl: (no such file|The system cannot find)'
  - message: Could not find any subfolders with Terragrunt configuration files
  - message: Could not find Terragrunt configuration settings in
  - message: Terragrunt config \S+ not found
causes:
  - id: windows-file
    when:
      message: CreateFile \.\\terragrunt\.hcl
    confidence: likely
    title: Terragrunt looked for terragrunt.hcl in a folder that has none
    explanation: >-
      Once the root file is named root.hcl, the top folder is no longer a unit, so a command run there without --all
      finds nothing.
    fixes:
      - description: 'Run it in a unit''s folder, or use `terragrunt run --all` (older releases: `run-all`).'
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/4129
    examples:
      - log: |
          10:15:02.310 ERROR  CreateFile .\terragrunt.hcl: The system cannot find the file specified.
  - id: not-evaluated
    when:
      message: 'Could not find Terragrunt configuration settings in \S*terragrunt\.hcl'
    confidence: possible
    title: Terragrunt found the file, but got no configuration out of it
    explanation: >-
      `terragrunt hcl validate` says this when a `dependency` block has no mock outputs.
    fixes:
      - description: >-
          Give each `dependency` block `mock_outputs`, or run `terragrunt plan` in the unit to see whether there is a
          real error.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/6399
    examples:
      - log: |
          10:15:02.310 ERROR  Could not find Terragrunt configuration settings in /live/app/terragrunt.hcl
  - id: wrong-folder
    unless:
      message: Could not find Terragrunt configuration settings in \S*terragrunt\.hcl
    confidence: likely
    title: Terragrunt looked for a unit in a folder that has no terragrunt.hcl
    explanation: >-
      A plain command runs only the unit in the current folder, and a folder with only root.hcl is not a unit. If
      the path is another folder, a dependency's `config_path` is wrong. Releases before 0.19 kept their settings
      in terraform.tfvars.
    fixes:
      - description: Change to the unit's folder, or run every unit below this one (`run-all` in older releases).
        commands:
          - terragrunt run --all plan
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/4921
    examples:
      - log: |
          10:15:02.310 ERROR  You attempted to run terragrunt in a folder that does not contain a terragrunt.hcl file. Please add a terragrunt.hcl file and try again.
      - log: |
          10:15:02.310 ERROR  stat ./terragrunt.hcl: no such file or directory
      - log: |
          10:15:02.310 ERROR  could not find any subfolders with Terragrunt configuration files
      - log: |
          10:15:02.310 ERROR  Terragrunt config /live/app/terragrunt.hcl not found
references:
  - https://docs.terragrunt.com/migrate/cli-redesign/
  - https://docs.terragrunt.com/migrate/upgrading_to_terragrunt_0.19.x/
