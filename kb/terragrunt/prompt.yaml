format: 1
title: Terragrunt asked a question and got no answer
match:
  - summary: ^(\(y/n\) )?EOF$
    tool: terragrunt
causes:
  - id: no-terminal
    when:
      log: Are you sure you want to run|Would you like Terragrunt to|Should Terragrunt apply
    confidence: likely
    title: Terragrunt asked for confirmation, and there is no terminal to answer
    explanation: >-
      It asks before applying many units, running external dependencies, and creating or updating the state bucket.
      The question is in the line before.
    fixes:
      - description: >-
          If yes is the right answer, pass --non-interactive (--terragrunt-non-interactive in older releases). With
          `run --all`, that also applies without review.
    examples:
      - log: "Are you sure you want to run 'terragrunt apply' in each folder of the stack described above? (y/n) \n10:15:02.310\
          \ ERROR  EOF\n"
  - id: empty-input
    confidence: possible
    title: Terragrunt reached the end of something that it was reading
    explanation: >-
      Either it asked a question with no terminal attached, or a `generate` block with `overwrite_terragrunt` found
      an empty file at its path.
    fixes:
      - description: Pass --non-interactive in CI, or delete the empty file.
    examples:
      - log: |
          10:15:02.310 ERROR  EOF
references:
  - https://docs.terragrunt.com/reference/cli/global-flags/
  - https://docs.terragrunt.com/migrate/cli-redesign/
