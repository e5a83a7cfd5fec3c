format: 1
title: A provisioner keeps trying to connect
rank: family
match:
  kind: stall
causes:
  - id: cluster-wait
    when:
      address: .*null_resource\.wait_for_cluster.*
    confidence: likely
    title: The loop that waits for the cluster's API never gets an answer
    explanation: It runs on this machine, so it cannot reach a private-only endpoint, and it needs wget or curl.
    fixes:
      - description: Run from inside the VPC, and check that wget or curl works here.
      - description: >-
          Or enable public endpoint access, which puts the cluster's API on the internet; limit it with
          public_access_cidrs.
        safety: destructive
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1858
    examples:
      - log: |
          module.eks.null_resource.wait_for_cluster[0]: Still creating... [19m0s elapsed]
          module.eks.null_resource.wait_for_cluster[0]: Still creating... [19m10s elapsed]
  - id: command-hangs
    when:
      resource_type: null_resource|terraform_data
    unless:
      log: Connecting to remote host via (SSH|WinRM)|handshaking with SSH
    confidence: possible
    title: A provisioner has not ended
    explanation: >-
      This resource calls no API. Its command waits for input that cannot come or loops until something is ready,
      or a file provisioner is still trying to connect.
    fixes:
      - description: >-
          Run it by hand to see where it stops. Pass non-interactive flags such as -y, give loops a limit, and redirect
          the output of background processes.
    examples:
      - log: |
          null_resource.setup (local-exec): Executing: ["/bin/sh" "-c" "./wait.sh"]
          null_resource.setup: Still creating... [9m0s elapsed]
          null_resource.setup: Still creating... [9m10s elapsed]
  - id: empty-host
    when:
      log: \(remote-exec\):\s+Host:(?! *\S)
    confidence: likely
    title: The `host` of the connection is empty, so the provisioner retries until it times out
    explanation: >-
      From 0.12 the provider no longer fills it in, and an attribute such as public_ip is empty when the machine
      has no such address.
    fixes:
      - description: >-
          Set `host` in the connection block to an attribute that has a value, as in `host = self.public_ip`.
    examples:
      - log: |
          aws_instance.web: Still creating... [1m0s elapsed]
          aws_instance.web (remote-exec): Connecting to remote host via SSH...
          aws_instance.web (remote-exec):   Host:
          aws_instance.web (remote-exec):   User: root
          aws_instance.web: Still creating... [4m10s elapsed]
  - id: retrying
    when:
      log: Connecting to remote host via (SSH|WinRM)|handshaking with SSH
    unless:
      log: '\(remote-exec\): Connected!'
    confidence: likely
    title: The provisioner cannot log in to the machine, and retries without saying why
    explanation: >-
      It prints the reason only when `timeout` runs out. The port is closed to this machine, or the user or key
      is wrong.
    fixes:
      - description: >-
          Allow port 22 (5985 or 5986 for WinRM) from this machine alone in the security group or firewall, and use an
          address that this machine can reach.
      - description: Set `user` to that of the image and `private_key` to the matching key, and test them.
        commands:
          - ssh -v -i KEY_FILE USER@HOST
    examples:
      - log: |
          aws_instance.web: Still creating... [1m0s elapsed]
          aws_instance.web (remote-exec): Connecting to remote host via SSH...
          aws_instance.web (remote-exec):   Host: 192.0.2.10
          aws_instance.web (remote-exec):   User: root
          aws_instance.web: Still creating... [4m10s elapsed]
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
  - https://github.com/hashicorp/terraform/issues/29481
