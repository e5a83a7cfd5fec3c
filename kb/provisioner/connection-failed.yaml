format: 1
title: A provisioner could not set up its connection
rank: fallback
match:
  - message: (remote-exec|file) provisioner error
  - message: '(timeout|interrupted) - last error: '
causes:
  - id: too-many-keys
    when:
      message: Too many authentication failures
    confidence: likely
    title: The SSH agent offered so many keys that the server hung up
    explanation: Servers allow about six tries.
    fixes:
      - description: Set `agent = false` and give `private_key`, or choose one key with `agent_identity`.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: ssh: handshake failed: ssh: disconnect, reason 2: Too many authentication failures
  - id: host-key
    when:
      message: 'knownhosts: key'
    confidence: likely
    title: The server's SSH host key is not the one given in `host_key`
    explanation: >-
      A rebuilt machine has new host keys, and a server may offer another key type than the one you pinned.
    fixes:
      - description: Set `host_key` or `bastion_host_key` to the current public key of the server.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: ssh: handshake failed: knownhosts: key mismatch
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: SSH authentication failed (admin@203.0.113.7:22): ssh: handshake failed: knownhosts: key mismatch
  - id: algorithms
    when:
      message: no common algorithm
    confidence: likely
    title: Terraform and the SSH server have no algorithm in common
    explanation: >-
      Terraform has its own SSH client, which ignores ~/.ssh/config. Hardened or FIPS servers, and very old ones,
      may offer nothing that it supports.
    fixes:
      - description: >-
          Upgrade Terraform, or enable on the server one of the algorithms that the message lists for the client.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: ssh: handshake failed: ssh: no common algorithm for key exchange
  - id: no-forwarding
    when:
      message: administratively prohibited
    confidence: likely
    title: The bastion does not forward connections to the machine
    explanation: Its sshd forbids TCP forwarding, or it cannot resolve the name in `host`.
    fixes:
      - description: >-
          Set `AllowTcpForwarding yes` on the bastion, and give `host` as an address that the bastion can reach.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: ssh: rejected: administratively prohibited (open failed)
  - id: connection
    confidence: possible
    title: The provisioner could not connect to the machine, or lost the connection
    explanation: >-
      It retries until `timeout` (five minutes by default) and reports only the last failure. The resource is now
      tainted and will be replaced.
    fixes:
      - description: Try the same host, user and key by hand, from the machine that runs Terraform.
        commands:
          - ssh -v -i KEY_FILE USER@HOST
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: EOF
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
