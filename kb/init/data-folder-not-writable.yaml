format: 1
title: init cannot write to .terraform
unmarked: true
match:
  - message: '^mkdir \.terraform: (permission denied|read-only file system)|failed to save provider manifest:
      .{0,200}(permission denied|Access is denied|read-only)'
causes:
  - id: owner
    confidence: likely
    title: This user cannot write to the working directory or its .terraform folder
    explanation: >-
      It belongs to another user, often after a run with sudo or in a container, or it is mounted read-only.
    fixes:
      - description: >-
          Give the folder to the user that runs Terraform (in CI, the agent's user), or set TF_DATA_DIR to a writable
          folder.
        commands:
          - ls -ld . .terraform
    examples:
      - log: |
          Error: mkdir .terraform: permission denied
      - log: |
          failed to save provider manifest: open .terraform/plugins/linux_amd64/lock.json: permission denied
references:
  - https://opentofu.org/docs/cli/config/environment-variables/
  - https://github.com/hashicorp/terraform/issues/20899
  - https://github.com/alexandarp/gitops-terraform-jenkins/issues/13
