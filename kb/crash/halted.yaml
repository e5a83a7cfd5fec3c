format: 1
title: The run was stopped before it finished
match:
  summary: ^(execution halted|operation cancell?ed)\.?$
follows: [{}]
causes:
  - id: retrying
    when: &repeated {run.reply_count: '[3-9]|\d\d+'}
    confidence: likely
    title: The run was stopped while one request kept failing
    explanation: A request that is retried prints nothing, so the run looks hung.
    fixes:
      - description: Mend what the reply says, or wait until the service has recovered, then plan again.
        commands: ['{tool} plan']
    examples:
      - log: |
          2026-01-02T11:38:57.045Z [DEBUG] GET https://state.example.com/net (status: 503): retrying in 1s (9 left)
          2026-01-02T11:38:58.048Z [DEBUG] GET https://state.example.com/net (status: 503): retrying in 1s (8 left)
          2026-01-02T11:38:59.050Z [DEBUG] GET https://state.example.com/net (status: 503): retrying in 1s (7 left)

          Two interrupts received. Exiting immediately.

          Error: operation canceled
        says: [got HTTP 503 3 times]
  - id: interrupted
    unless: *repeated
    confidence: confirmed
    title: The run was interrupted
    explanation: >-
      A Ctrl-C, a cancelled job or a CI timeout stopped it. What was being created may exist without being in the
      state.
    fixes:
      - description: Plan again to see what is left to do.
        commands: ['{tool} plan']
    examples:
      - log: 'Error: execution halted'
references:
  - https://github.com/opentofu/opentofu/blob/main/internal/backend/local/backend_apply.go
