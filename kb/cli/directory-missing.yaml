format: 1
title: The -chdir directory does not exist
unmarked: true
match:
  message: Error handling -chdir option
capture:
  - 'option: chdir (?P<path>\S+):'
causes:
  - id: no-directory
    confidence: confirmed
    title: The directory given to -chdir[[, {path},]] cannot be entered
    explanation: >-
      It is relative to where the command starts. A shell does not expand ~ after the equals sign, and a CI step
      may already be in that folder.
    fixes:
      - description: Correct the path, using $HOME in place of ~, and check that the repository is checked out first.
    examples:
      - log: |
          Error handling -chdir option: chdir infra/prod: no such file or directory
references:
  - https://opentofu.org/docs/cli/commands/
