format: 1
title: The SSH server rejects the login
unmarked: true
match:
  - message: SSH authentication failed \(
  - summary: '^ssh: handshake failed: ssh: unable to authenticate'
    kind: diagnostic
  - message:
      - provisioner|(timeout|interrupted) - last error
      - 'ssh: (handshake failed: ssh: )?unable to authenticate'
  - message: '\* ssh: handshake failed: ssh: unable to authenticate'
unless:
  message: 'knownhosts: key|no common algorithm|Too many authentication failures'
capture:
  - failed \((?P<user>[\w.-]+)@(?P<host>[\w.-]+)
causes:
  - id: not-ssh
    when:
      message: overflow reading version string
    confidence: likely
    title: What answers on that port is not an SSH server
    explanation: '`type` defaults to ssh, also for a Windows machine.'
    fixes:
      - description: Correct `port`, or set `type = "winrm"`.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: SSH authentication failed (admin@203.0.113.7:5985): ssh: handshake failed: ssh: overflow reading version string
  - id: hung-up
    when:
      message: 'SSH authentication failed \(\S+ ssh: handshake failed: (EOF|read tcp)'
    confidence: likely
    title: '{host|The host} closed the connection before any key was checked'
    explanation: >-
      Terraform calls every failed handshake an authentication failure. sshd was still starting, a load balancer
      or proxy answers for a machine that is not up, or the server blocked this address after failed logins.
    fixes:
      - description: Try it by hand from the same machine.
        commands:
          - ssh -v {user|USER}@{host|HOST}
      - description: >-
          Raise `timeout` for a slow boot, check `user` and `private_key`, and exempt this address from fail2ban
          or a like guard.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: SSH authentication failed (admin@203.0.113.7:22): ssh: handshake failed: EOF
  - id: no-key-offered
    when:
      message: attempted methods \[none\]
    confidence: likely
    title: The connection had no key or password that the server would try
    explanation: Terraform does not read ~/.ssh/id_rsa or ~/.ssh/config as ssh does, and the agent had no key.
    fixes:
      - description: Set `private_key = file(...)` in the connection block, or load the key into the agent.
        commands:
          - ssh-add KEY_FILE
      - description: If you set `password`, the server does not allow password logins.
    references:
      - https://github.com/5pi/infra/issues/30
    examples:
      - log: |
          Error: timeout - last error: ssh: handshake failed: ssh: unable to authenticate, attempted methods [none], no supported methods remain
      - log: |
          * ssh: handshake failed: ssh: unable to authenticate, attempted methods [none], no supported methods remain
  - id: rejected
    confidence: likely
    title: The host accepted no credentials for the SSH user[[ `{user}`]]
    explanation: >-
      The network is fine. `user` defaults to root, while images expect ubuntu, ec2-user, admin or the like, and
      private_key must be the contents of the key that the machine was created with. ~/.ssh/config is not read.
    fixes:
      - description: Test the login, then set the same `user` and private_key = file(...) in the connection block.
        commands:
          - ssh -i KEY_FILE {user|USER}@{host|HOST}
      - description: If the connection has no `private_key`, load the key into ssh-agent with ssh-add.
      - description: >-
          If ssh works but Terraform does not, upgrade it or use an ed25519 key: older releases sign RSA keys with
          SHA-1, which new servers refuse.
    references:
      - https://github.com/kubernetes-digitalocean-terraform/kubernetes-digitalocean-terraform/issues/23
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: SSH authentication failed (root@192.0.2.10:22): ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain
        says:
          - root@192.0.2.10
      - log: |
          Error applying plan:

          1 error(s) occurred:

          * ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
