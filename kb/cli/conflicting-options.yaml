format: 1
title: Two options cannot be used together
unmarked: true
match:
  - message: The (?P<first>-[\w-]+) and (?P<second>-[\w-]+) (command line )?options are mutually-exclusive
  - message: The (?P<first>-upgrade) flag conflicts with (?P<second>-lockfile=readonly)
causes:
  - id: exclusive
    when:
      message: The (-[\w-]+) and (-[\w-]+) (command line )?options are mutually-exclusive|flag conflicts with
    confidence: confirmed
    title: '{first|One option} and {second|another} cannot be combined'
    explanation: A wrapper or a TF_CLI_ARGS variable may be adding one of them.
    fixes:
      - description: >-
          Remove one. For init, -migrate-state copies the state to the new backend, and -reconfigure switches without
          copying.
    examples:
      - log: |
          Error: Invalid init options

          The -migrate-state and -reconfigure options are mutually-exclusive.
      - log: |
          The -upgrade flag conflicts with -lockfile=readonly.
  - id: target-and-exclude
    match:
      message: target and exclude planning options are mutually
    confidence: confirmed
    title: -target and -exclude cannot be combined
    explanation: One lists what to plan, and the other what to leave out.
    fixes:
      - description: Keep one kind, or make two runs.
    examples:
      - log: |
          Error: Invalid combination of arguments

          The target and exclude planning options are mutually-exclusive.
  - id: mode
    match:
      message:
        any:
          - option is not valid for "(terraform|tofu) (destroy|refresh)"
          - use -refresh-only at the same time as -refresh=false
          - Config can only be generated during a normal plan
    confidence: confirmed
    title: The option does not fit this planning mode
    explanation: >-
      A run is normal, destroy or refresh-only, never two of them. A wrapper or TF_CLI_ARGS may be adding the option.
    fixes:
      - description: Remove it, or use `plan` or `apply` with just that mode.
    examples:
      - log: |
          Error: Invalid mode option

          The -destroy option is not valid for "terraform destroy", because this command always runs in destroy mode.
  - id: plan-given
    match:
      message:
        any:
          - Destroy can't be called with a plan file
          - Can't re-plan a saved plan
          - Cannot pass a saved plan file to the 'terraform plan'
    confidence: confirmed
    title: A saved plan was given to a command that does not take one
    explanation: Only apply runs a saved plan, also one made with -destroy; plan writes it with -out.
    fixes:
      - description: Apply the file instead.
        commands:
          - '{tool} apply PLAN_FILE'
    examples:
      - log: |
          Error: Destroy can't be called with a plan file
  - id: taint-module
    match:
      message: The -module option is no longer used
    confidence: confirmed
    title: '`taint -module` was removed in 0.12'
    explanation: The module is now part of the address.
    fixes:
      - description: Write module.NAME.TYPE.NAME.
    examples:
      - log: |
          The -module option is no longer used. Instead, include the module path in the main resource address, like "module.foo.module.bar.null_resource.baz".
  - id: output-module
    match:
      message: The -module option is no longer supported
    confidence: confirmed
    title: '`output -module` was removed in 0.12'
    explanation: Only the root module's outputs are stored in the state.
    fixes:
      - description: Add a root `output` that passes on `module.NAME.OUTPUT`, and apply.
    examples:
      - log: |
          Error: Unsupported option

          The -module option is no longer supported since Terraform 0.12, because now only root outputs are persisted in the state.
references:
  - https://opentofu.org/docs/cli/commands/plan/
  - https://opentofu.org/docs/cli/commands/init/
