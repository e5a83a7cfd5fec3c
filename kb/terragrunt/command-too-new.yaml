format: 1
title: A Terragrunt command reached Terraform
overrides:
  - cli/unknown-command
unmarked: true
match:
  message: (Terraform|OpenTofu) has no command named "(?P<name>run|run-all|hcl|stack|backend|dag|render|hclfmt|(plan|apply|destroy|validate|output)-all)"
causes:
  - id: not-known
    confidence: likely
    title: '`{name}` is a Terragrunt command, but Terraform got it'
    explanation: >-
      Either terraform was typed in place of terragrunt, or this Terragrunt release lacks the command. Older ones
      have `run-all` and `hclfmt`; newer ones have `run --all` and `hcl fmt`.
    fixes:
      - description: Check the release, then upgrade it or use its form of the command.
        commands:
          - terragrunt --version
    examples:
      - log: |
          10:15:02.310 ERROR  Terraform has no command named "run". To see all of Terraform's top-level commands, run: terraform -help
references:
  - https://docs.terragrunt.com/migrate/cli-redesign/
