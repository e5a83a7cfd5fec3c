format: 1
title: A Terragrunt file is not formatted
unmarked: true
match:
  - message: File '[^']+\.hcl' needs formatting
  - message: invalid file format \S+\.hcl
causes:
  - id: check
    confidence: confirmed
    title: A Terragrunt file is not in the standard format
    explanation: The check only reports it, and `terraform fmt` does not touch these files.
    fixes:
      - description: Format and commit it (`terragrunt hclfmt` in older releases).
        commands:
          - terragrunt hcl fmt
    examples:
      - log: |
          10:15:02.310 ERROR  File '/live/app/terragrunt.hcl' needs formatting
      - log: |
          10:15:02.310 ERROR  invalid file format /live/app/terragrunt.hcl
references:
  - https://docs.terragrunt.com/reference/cli/commands/hcl/fmt/
  - https://docs.terragrunt.com/migrate/cli-redesign/
