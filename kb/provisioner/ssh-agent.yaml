format: 1
title: A provisioner cannot reach the SSH agent
match:
  - message: Error connecting to SSH_AUTH_SOCK|SSH agent requested but
causes:
  - id: no-agent
    confidence: likely
    title: The connection wants an SSH agent, and none is running
    explanation: >-
      `agent` is on whenever SSH_AUTH_SOCK is set, even if that socket is gone. On Windows, older releases know
      only Pageant.
    fixes:
      - description: Set `agent = false` and give `private_key`, or start ssh-agent and load the key with ssh-add.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * null_resource.setup: SSH agent requested but SSH_AUTH_SOCK not-specified
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
