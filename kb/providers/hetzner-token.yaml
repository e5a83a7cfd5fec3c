format: 1
title: Hetzner Cloud refused the token
match:
  message:
    any:
      - entered token is invalid \(must be exactly 64
      - unable to authenticate \(unauthorized
      - \(token_readonly
      - token you have provided is invalid
place:
  block: provider
causes:
  - id: token
    confidence: likely
    title: The Hetzner Cloud token is empty, wrong or read-only
    explanation: It has 64 characters and belongs to one project.
    fixes:
      - description: >-
          Create a Read & Write token in that project, and set HCLOUD_TOKEN or `token` with no quotes or newline.
    examples:
      - log: |
          Error: entered token is invalid (must be exactly 64 characters long)
references:
  - https://registry.terraform.io/providers/hetznercloud/hcloud/latest/docs
