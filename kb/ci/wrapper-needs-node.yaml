format: 1
title: setup-terraform's wrapper needs Node.js
unmarked: true
match:
  message: 'env: .{0,15}node\W{0,2}: No such file'
causes:
  - id: no-node
    when:
      command: .+
    confidence: likely
    title: The `terraform` on PATH is a Node.js wrapper, and this runner has no node
    explanation: >-
      setup-terraform installs the wrapper by default. Self-hosted runners and job containers often lack Node.js.
    fixes:
      - description: >-
          Set `terraform_wrapper: false` (`tofu_wrapper: false` for setup-opentofu), or add actions/setup-node first.
    examples:
      - log: |
          Run terraform init
            env:
              TERRAFORM_CLI_PATH: /runner/_work/_temp/5b1c
          /usr/bin/env: 'node': No such file or directory
references:
  - https://github.com/hashicorp/setup-terraform
examples:
  - log: |
      /usr/bin/env: 'node': No such file or directory
    cause: null
