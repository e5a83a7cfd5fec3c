format: 1
title: State migration needs an answer, but input is off
unmarked: true
match:
  - message: Can't ask approval for state migration
  - message: Error asking for state migration action
place:
  block: backend
causes:
  - id: no-prompt
    confidence: confirmed
    title: init wants to migrate state to a changed backend, and cannot ask
    explanation: >-
      It found a local terraform.tfstate, or a .terraform folder left from other backend settings, as on a reused
      CI runner.
    fixes:
      - description: >-
          If the new location already has the right state (another environment, new credentials), switch without
          copying. Where it has none, the next plan creates everything again.
        commands:
          - '{tool} init -reconfigure'
      - description: If the state really must move, back up both sides and copy it. This overwrites the destination.
        commands:
          - '{tool} init -migrate-state -force-copy'
        safety: destructive
    examples:
      - log: |
          Error: Can't ask approval for state migration when interactive input is disabled.

          Please remove the "-input=false" option and try again.
      - log: |
          Error: Error asking for state migration action: EOF
references:
  - https://opentofu.org/docs/cli/commands/init/
