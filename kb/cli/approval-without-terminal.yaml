format: 1
title: apply cannot ask for approval
unmarked: true
match:
  - message: error asking for approval
  - message: Plan file or auto-approve required
  - message: 'Error asking for confirmation: EOF'
  - message: cannot ask user input when `-json` flag is used
unless:
  message: interrupted|context canceled
causes:
  - id: no-input
    confidence: likely
    title: The command asked for confirmation, and nothing could answer
    explanation: There is no terminal in CI, in a container without -it, or when runs go in parallel.
    fixes:
      - description: >-
          Apply a saved plan, which needs no prompt. Or pass -auto-approve (-force for force-unlock), if no review
          is wanted.
        commands:
          - '{tool} plan -out=tfplan'
          - '{tool} apply tfplan'
    examples:
      - log: |
          Error: error asking for approval: EOF
      - log: |
          Error asking for confirmation: EOF
      - log: |
          Error: Plan file or auto-approve required

          Terraform cannot ask for interactive approval when -json is set.
      - log: |
          Error: Invalid usage

          OpenTofu cannot ask user input when `-json` flag is used. Therefore, `-auto-approve` is required too
references:
  - https://opentofu.org/docs/cli/commands/apply/
