format: 1
title: A remote run's agent cannot fetch Terraform
unmarked: true
match:
  message: 'failed fetching Terraform: failed downloading terraform'
causes:
  - id: not-writable
    when: {message: permission denied|read-only file system}
    confidence: likely
    title: The agent cannot write to the folder where it keeps Terraform
    explanation: The folder, or a volume mounted there, is read-only or belongs to another user.
    fixes:
      - description: Make the folder in the message writable by the agent's user, or change the mount's owner.
    examples:
      - log: |
          Operation failed: failed fetching Terraform: failed downloading terraform: open /srv/agent/cache/part: read-only file system
  - id: unreachable
    unless: {message: permission denied|read-only file system}
    confidence: possible
    title: The agent cannot download the Terraform release
    explanation: It fetches the workspace's release itself, through its own network, proxy and certificates.
    fixes:
      - description: Test the URL from the agent, and check its proxy settings, firewall and CA bundle.
    examples:
      - log: |
          Operation failed: failed fetching Terraform: failed downloading terraform: giving up after 3 attempt(s)
references:
  - https://github.com/hashimiche/hal/issues/79
  - https://www.terraform.io/docs/cloud/agents/index.html
