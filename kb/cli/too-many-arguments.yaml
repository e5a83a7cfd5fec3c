format: 1
title: The command got an argument that it does not take
unmarked: true
match:
  - message: Too many command line arguments\. Configuration path expected
  - message: Too many command line arguments
    kind: diagnostic|check
  - message: Did you mean to use -chdir
  - message: use the global -chdir flag
  - message: The (import|init) command expects (two arguments|at most one argument)
  - message: Expected at most one positional argument
    kind: diagnostic|check
causes:
  - id: import-arguments
    when:
      message: import command
    confidence: likely
    title: import did not get exactly one address and one ID
    explanation: >-
      Options must come before the address. A space in the address or ID splits it, and an empty shell variable
      drops it.
    fixes:
      - description: Put options first, and quote both values.
        commands:
          - '{tool} import ''ADDRESS'' ''ID'''
    examples:
      - log: |
          Error: Wrong number of arguments

          The import command expects two arguments: ADDR and ID.
  - id: directory-argument
    when:
      message: Too many command line arguments\. Did you mean to use -chdir
    confidence: likely
    title: >-
      The command was given a directory or another stray word, which it has not taken since Terraform 0.15
    explanation: >-
      Scripts and CI plugins written for older releases pass the folder last. PowerShell also splits an unquoted
      -backend-config=x.hcl at the dot, and spaces around = split it in any shell.
    fixes:
      - description: Put the folder before the subcommand, or upgrade the wrapper that builds the command.
        commands:
          - '{tool} -chdir=DIR {command|init}'
      - description: Otherwise quote each option's value, with no spaces around =, and retype pasted dashes.
    references:
      - https://github.com/CircleCI-Public/terraform-orb/issues/37
    examples:
      - log: |
          Too many command line arguments. Did you mean to use -chdir?
  - id: stray-word
    unless:
      message: import command
    confidence: likely
    title: Part of the command line was read as an extra argument
    explanation: >-
      PowerShell splits -var-file=prod.tfvars or -out=x.plan at the dot unless it is quoted. An unquoted space,
      an empty argument, a pasted long dash, an option after the plan file, or a directory argument (removed in
      0.15) does the same.
    fixes:
      - description: Quote each value, as in `-var-file="prod.tfvars"`, retype the dashes, and put options before any file name.
      - description: Give a directory with -chdir, before the subcommand.
        commands:
          - '{tool} -chdir=DIR {command|plan}'
      - description: If a wrapper such as Terragrunt builds the command, print it, and upgrade or pin the wrapper.
    examples:
      - log: |
          Error: Too many command line arguments

          To specify a working directory for the plan, use the global -chdir flag.
      - log: |
          Too many command line arguments. Configuration path expected.
      - log: |
          Error: Too many command line arguments

          Expected at most one positional argument.
references:
  - https://opentofu.org/docs/cli/commands/plan/
  - https://opentofu.org/docs/cli/commands/
