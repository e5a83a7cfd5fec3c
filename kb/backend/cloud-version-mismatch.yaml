format: 1
title: The remote workspace uses another Terraform version
unmarked: true
match:
  - message: The local Terraform version \(\S+\) does not (meet|match)
  - message: Remote workspace Terraform version "[^"]+" does not match local
causes:
  - id: versions-differ
    confidence: confirmed
    title: Your Terraform version is not the one set on the remote workspace
    explanation: >-
      Commands such as import and state mv run locally, and could write state that the workspace cannot read.
    fixes:
      - description: >-
          Use the workspace's version, or change it in the workspace's settings. Pass -ignore-remote-version only
          if you know that the state is compatible.
    examples:
      - log: |
          Error: Incompatible Terraform version

          The local Terraform version (1.9.8) does not meet the version requirements for remote workspace acme/app (~> 1.5.0).
      - log: |
          Error: error loading state: Remote workspace Terraform version "1.5.7" does not match local Terraform version "1.9.8"
references:
  - https://developer.hashicorp.com/terraform/cli/cloud/command-line-arguments
