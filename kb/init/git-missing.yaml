format: 1
title: git is needed to download a module
unmarked: true
match:
  message:
    - git must be available and on the PATH
    - module|terraform|source|error downloading
causes:
  - id: no-git
    confidence: confirmed
    title: git is not installed, or is not on the PATH of this shell
    explanation: Terraform and Terragrunt run git to fetch Git sources, and most registry modules are Git sources underneath.
    fixes:
      - description: Install git on this machine or in the CI image, open a new terminal, and initialise again.
        commands:
          - git --version
          - '{tool} init'
    examples:
      - log: |
          Error: Failed to download module

          Could not download module "queue" (main.tf:1) source code from "git::https://git.example.com/acme/queue.git?ref=v1.2.0": error downloading 'https://git.example.com/acme/queue.git?ref=v1.2.0': git must be available and on the PATH.
references:
  - https://opentofu.org/docs/language/modules/sources/
  - https://github.com/hashicorp/terraform/issues/25518
