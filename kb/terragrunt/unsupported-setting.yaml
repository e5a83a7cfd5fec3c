format: 1
title: A Terragrunt file has a setting that Terragrunt does not know
overrides:
  - schema/unsupported-argument
  - schema/unsupported-block-type
unmarked: true
match:
  - message: (An argument named|Blocks of type) "(?P<name>[^"]+)" (is|are) not expected here
    file: .*(terragrunt(\.stack)?|root)\.hcl
  - message: (An argument named|Blocks of type) "(?P<name>[^"]+)" (is|are) not expected here
    file: .*(?<!tftest)(?<!tofutest)(?<!tfmock)(?<!\.lock)(?<!\.pkr)(?<!backend)(?<!tfcomponent)(?<!tfdeploy)(?<!tfstack)(?<!tfquery)\.hcl
    tool: terragrunt
  - summary: ^Unsupported (argument|block type)
    source: ^(?P<name>[\w-]+)
    file: .*(terragrunt(\.stack)?|root)\.hcl
  - summary: ^Unsupported (argument|block type)
    source: ^(?P<name>[\w-]+)
    file: .*(?<!tftest)(?<!tofutest)(?<!tfmock)(?<!\.lock)(?<!\.pkr)(?<!backend)(?<!tfcomponent)(?<!tfdeploy)(?<!tfstack)(?<!tfquery)\.hcl
    tool: terragrunt
causes:
  - id: stack-file
    when:
      name: unit|stack
    confidence: likely
    title: A `{name}` block was read as part of an ordinary unit
    explanation: >-
      These blocks belong in terragrunt.stack.hcl. If that is where it is, this release is reading the stack file
      wrongly, as 0.81.6 did with the runner-pool experiment.
    fixes:
      - description: >-
          Keep the block in terragrunt.stack.hcl and use `terragrunt stack run`. Upgrade Terragrunt, or go back
          to the previous version.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/4450
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Unsupported block type
          10:15:02.310 ERROR    on ./terragrunt.stack.hcl line 2, in unit "rota":
          10:15:02.310 ERROR     2: unit "rota" {
          10:15:02.310 ERROR  Blocks of type "unit" are not expected here.
  - id: removed
    when:
      name: skip|retryable_errors|retry_max_attempts|retry_sleep_interval_sec
    confidence: likely
    title: Terragrunt no longer has `{name}`
    explanation: >-
      `skip` became the `exclude` block, and the retry settings became `retry` blocks inside `errors`.
    fixes:
      - when:
          name: skip
        description: >-
          Replace `skip` with this block, and give `if` the value that `skip` had. Without `no_run`, only `run --all`
          leaves the unit out, and a command in its own folder still runs.
        hcl: |
          exclude {
            if      = true
            actions = ["all"]
            no_run  = true
          }
      - unless:
          name: skip
        description: Move the retry settings into a `retry` block inside `errors`.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Unsupported argument
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   skip = true
          10:15:02.310 ERROR  An argument named "skip" is not expected here.
        says: [no_run]
  - id: terraform-code
    when:
      name: provider|variable|resource|module|data|output|backend|required_providers|required_version|cloud
    confidence: likely
    title: '`{name}` belongs in Terraform code, not in a Terragrunt file'
    explanation: Terragrunt's `terraform` block only says where the module is and how to run it.
    fixes:
      - description: Move it to a .tf file, or write it from a `generate` block. Pass values through `inputs`.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Unsupported block type
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   provider "aws" {
          10:15:02.310 ERROR  Blocks of type "provider" are not expected here.
  - id: equals
    when:
      message: Did you mean to define
    confidence: likely
    title: '`{name}` is written in the wrong form'
    explanation: >-
      `inputs` and `remote_state.config` take `=`; `terraform`, `include`, `locals` and `dependency` are blocks and
      do not.
    fixes:
      - description: Add or remove the `=` after `{name}`.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Unsupported block type
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   inputs {
          10:15:02.310 ERROR  Blocks of type "inputs" are not expected here. Did you mean to define argument "inputs"? If so, use the equals sign to assign it a value.
  - id: newer-setting
    when:
      name:
        any:
          - autoinclude|expose|merge_strategy|errors|exclude|feature|engine|catalog|error_hook|encryption|if_disabled
          - include_in_copy|exclude_from_copy|copy_terraform_lock_file|mock_outputs_merge_strategy_with_state|iam_web_identity_token
    unless:
      message: Did you mean to define
    confidence: likely
    title: '`{name}` is newer than the Terragrunt that reads this file'
    explanation: >-
      It is a real setting. Tools such as terragrunt-atlantis-config, Infracost and Renovate have their own copy of
      the parser, and CI may pin an older release than you have.
    fixes:
      - description: >-
          Upgrade Terragrunt, or the tool that printed this. If it is current, check that `{name}` is in the right
          block.
    references:
      - https://github.com/transcend-io/terragrunt-atlantis-config/issues/167
      - https://github.com/gruntwork-io/terragrunt/issues/5913
    examples:
      - log: |
          Error: /live/app/terragrunt.hcl:3,3-9: Unsupported argument; An argument named "expose" is not expected here.
    near_misses:
      - log: |
          10:15:02.310 ERROR  /live/app/terragrunt.hcl:3,3-9: Unsupported argument; An argument named "errors" is not expected here. Did you mean to define a block of type "errors"?
  - id: unknown
    confidence: likely
    title: This Terragrunt release has no `{name}` at this place
    explanation: >-
      Values for the module must be inside `inputs`, and shared values inside `locals`. If it is a Terragrunt setting,
      it is misspelt or newer than the installed release.
    fixes:
      - description: >-
          Move it into `inputs` or `locals`, correct it, or upgrade Terragrunt or the tool that embeds its parser.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/3132
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Unsupported argument
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   region = "eu-west-1"
          10:15:02.310 ERROR  An argument named "region" is not expected here.
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://docs.terragrunt.com/migrate/deprecated-attributes/
