format: 1
title: Terraform printed a subcommand's usage text
rank: fallback
unmarked: true
match:
  message: 'Usage: (terraform|tofu) (\[global options\] )?(?P<subcommand>[a-z][a-z-]+( (mv|rm|show|list|new|select|delete))?)
    \['
unless:
  run.arguments: -h(elp)?( |$)
follows:
  - entry: cli/.*
causes:
  - id: chdir-position
    when:
      run.arguments: ^[a-z]\S* (.* )?--?chdir
    confidence: likely
    title: -chdir was put after the subcommand
    explanation: It is a global option, so `{subcommand}` does not know it.
    fixes:
      - description: Put -chdir before the subcommand.
        commands:
          - '{tool} {command}'
    examples:
      - log: |
          $ terraform plan -chdir=live
          Usage: terraform [global options] plan [options]
  - id: arguments
    confidence: likely
    title: '`{subcommand}` was given an unknown flag, or arguments that it does not accept'
    explanation: >-
      The usual reason is a flag that is misspelt, or that this subcommand or release does not have. Otherwise a flag
      comes after a positional argument, or an empty variable or the shell changed the number of arguments. Wrappers such as Atlantis add flags of their own.
      Terraform 0.11 also prints only this text when terraform.tfvars has a syntax error.
    fixes:
      - description: Compare each flag with the usage text, and remove or correct the unknown one.
      - description: >-
          Print the exact command line. Put -chdir before the subcommand and other flags straight after it, quote values, and check that the release suits the wrapper.
    examples:
      - log: |
          Usage: terraform plan [options] [DIR]

            Generates an execution plan for Terraform.
references:
  - https://opentofu.org/docs/cli/commands/
examples:
  - log: |
      $ terraform -help plan
      Usage: terraform [global options] plan [options]
    cause: null
