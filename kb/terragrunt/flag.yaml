format: 1
title: Terragrunt rejects a flag
overrides:
  - cli/unknown-flag
unmarked: true
match:
  - message: You must specify a value for the (?P<flag>--terragrunt-[\w-]+) option
  - message: flag `(?P<flag>-[\w-]+)` is not a (Terragrunt|valid global|valid) flag
  - message: 'flag provided but not defined: -?(?P<flag>-terragrunt-[\w-]+)'
causes:
  - id: needs-value
    when:
      message: You must specify a value for the
    confidence: confirmed
    title: '`{flag}` has no value'
    explanation: The variable that should hold it is probably empty.
    fixes:
      - description: Give the value, in quotes.
    examples:
      - log: |
          10:42:07.118 ERROR  You must specify a value for the --terragrunt-working-dir option
  - id: old-prefix
    when:
      flag: -+terragrunt-.*
    confidence: likely
    title: This Terragrunt does not know `{flag}`
    explanation: >-
      The redesigned command line dropped the `terragrunt-` prefix and renamed some flags, such as include-dir to
      --queue-include-dir. A flag that Terragrunt does not know goes on to Terraform.
    fixes:
      - description: Look up its present name.
        commands:
          - terragrunt run --help
    examples:
      - log: |
          Error: flag provided but not defined: -terragrunt-non-interactive
  - id: misplaced
    unless:
      flag: -+terragrunt-.*
    confidence: likely
    title: '`{flag}` is in the wrong place on the command line, or misspelt'
    explanation: >-
      Terragrunt's own flags go after its command. With `run`, everything meant for Terraform goes after `--`.
    fixes:
      - description: 'Write it in this order: `terragrunt run [TERRAGRUNT FLAGS] -- plan [TERRAFORM FLAGS]`.'
    examples:
      - log: |
          10:15:02.310 ERROR  flag `-lock` is not a Terragrunt flag. If this is an OpenTofu/Terraform flag, use `--` to forward it (e.g., `terragrunt run -- <command> -lock`).
references:
  - https://docs.terragrunt.com/migrate/cli-redesign/
