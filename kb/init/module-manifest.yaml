format: 1
title: The record of installed modules cannot be read
unmarked: true
match:
  - message: failed to read module manifest
causes:
  - id: damaged
    confidence: likely
    title: .terraform/modules/modules.json is damaged or unreadable
    explanation: >-
      An interrupted or parallel init left it half written, or another user owns it. It holds no state.
    fixes:
      - description: Delete .terraform/modules and install the modules again.
        commands:
          - '{tool} init'
    examples:
      - log: |
          Error: Failed to initialize config loader: failed to read module manifest: error unmarshalling snapshot: unexpected end of JSON input
references:
  - https://opentofu.org/docs/cli/init/
