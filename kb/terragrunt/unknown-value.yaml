format: 1
title: A Terragrunt setting has no value because its expression failed
rank: family
unmarked: true
match:
  - message: 'Unsuitable value: value must be known'
    file: .*(terragrunt(\.stack)?|root)\.hcl
  - message: 'Unsuitable value: value must be known'
    file: .*(?<!tftest)(?<!tofutest)(?<!tfmock)(?<!\.lock)(?<!\.pkr)(?<!backend)(?<!tfcomponent)(?<!tfdeploy)(?<!tfstack)(?<!tfquery)\.hcl
    tool: terragrunt
  - summary: ^Unsuitable value type
    file: .*(terragrunt(\.stack)?|root)\.hcl
  - summary: ^Unsuitable value type
    file: .*(?<!tftest)(?<!tofutest)(?<!tfmock)(?<!\.lock)(?<!\.pkr)(?<!backend)(?<!tfcomponent)(?<!tfdeploy)(?<!tfstack)(?<!tfquery)\.hcl
    tool: terragrunt
follows:
  - same:
      - file
      - line
  - entry: terragrunt/.*
causes:
  - id: dependency-output
    when:
      source: \bdependency\.[\w-]+\.outputs
    confidence: likely
    title: A dependency's output is used here before Terragrunt has read it
    explanation: >-
      With run --all, blocks such as `generate` and `remote_state` can be evaluated while the units are being found.
      Some releases regress on this.
    fixes:
      - description: >-
          Pass the value through `inputs` and a variable instead, or give `mock_outputs`. If it worked before, pin
          the earlier Terragrunt release or upgrade.
    examples:
      - log: |
          ERROR  Error: Unsuitable value type
          ERROR    on ./app/terragrunt.hcl line 9, in generate "db":
          ERROR     9:   contents = dependency.db.outputs.settings
          ERROR  Unsuitable value: value must be known
  - id: not-evaluated
    confidence: possible
    title: This setting did not evaluate to a usable value
    explanation: >-
      Usually a function or reference in it failed, or it uses a `dependency` output where Terragrunt needs the value
      before dependencies are read.
    fixes:
      - description: Mend the other errors in this file first.
        commands:
          - terragrunt hcl validate
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Unsuitable value type
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   path = local.root
          10:15:02.310 ERROR  Unsuitable value: value must be known
references:
  - https://docs.terragrunt.com/reference/hcl/
  - https://docs.terragrunt.com/reference/hcl/blocks/
