format: 1
title: Terraform was not started because a hook failed
unmarked: true
match:
  message: Errors encountered running before_hooks
follows:
  - entry: terragrunt/hook
causes:
  - id: failed
    confidence: confirmed
    title: A `before_hook` failed, so Terraform did not run
    explanation: The hook's name and output are just above. It may come from an included file.
    fixes:
      - description: Run its `execute` command by hand, and mend what it reports.
    examples:
      - log: |
          10:15:02.310 ERROR  Errors encountered running before_hooks. Not running 'terraform'.
references:
  - https://docs.terragrunt.com/features/units/hooks/
