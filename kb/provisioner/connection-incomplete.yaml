format: 1
title: A provisioner has no host to connect to
unmarked: true
match:
  - message: host for provisioner cannot be empty
  - message: Missing connection configuration for provisioner
  - message: connection type '[^']*' not supported
causes:
  - id: no-host
    confidence: likely
    title: The provisioner has no usable connection block
    explanation: >-
      file and remote-exec need `host`, and a `type` of ssh or winrm. self.public_ip is empty when the machine has
      no public address.
    fixes:
      - description: Add a connection to the resource, with an address that has a value.
        hcl: |
          connection {
            type = "ssh"
            host = self.public_ip
            user = "USER"
          }
    examples:
      - log: |
          Error: remote-exec provisioner error

          host for provisioner cannot be empty
      - log: |
          Error: file provisioner error

          Missing connection configuration for provisioner.
      - log: |
          Error: file provisioner error

          connection type 'sftp' not supported
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
