format: 1
title: The bastion host refuses the provisioner's login
overrides:
  - provisioner/ssh-authentication
match:
  - message: 'Error connecting to bastion: ssh: handshake failed: ssh: unable to authenticate'
causes:
  - id: key
    confidence: likely
    title: The bastion accepted none of the keys that were offered
    explanation: >-
      The target machine was not tried yet. Terraform reads neither ~/.ssh/config nor the default key files.
    fixes:
      - description: >-
          Set `bastion_user` and `bastion_private_key = file(...)` in the connection block, or load the key into
          the agent.
        commands:
          - ssh-add -l
    examples:
      - log: |
          Error: Error connecting to bastion: ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
  - https://github.com/hashicorp/terraform/issues/15753
