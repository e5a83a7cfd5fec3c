format: 1
title: The unit needs init, and auto-init is off
unmarked: true
match:
  message: init is needed, but Auto-Init is disabled
causes:
  - id: disabled
    confidence: confirmed
    title: This unit is not initialised, and automatic init is turned off
    explanation: --no-auto-init or its environment variable is set.
    fixes:
      - description: Initialise it first, or drop that setting.
        commands:
          - terragrunt init
    examples:
      - log: |
          10:15:02.310 ERROR  Cannot continue because init is needed, but Auto-Init is disabled.  You must run 'terragrunt init' manually.
references:
  - https://docs.terragrunt.com/features/units/auto-init/
