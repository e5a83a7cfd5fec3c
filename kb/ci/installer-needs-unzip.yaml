format: 1
title: An install step finds no unzip
match:
  - message: 'Unable to locate executable file: ''?unzip|tfenv-install: line \d+: unzip: command not found'
causes:
  - id: missing
    confidence: likely
    title: The runner has no `unzip`, which the install step needs
    explanation: >-
      Terraform is released as a zip archive. Self-hosted runners and slim images often lack the program.
    fixes:
      - description: Install unzip in the runner's image, or in an earlier step.
        commands:
          - sudo apt-get install -y unzip
    examples:
      - log: |
          Error: Unable to locate executable file: unzip. Please verify either the file path exists
references:
  - https://github.com/tfutils/tfenv/blob/master/libexec/tfenv-install
  - https://github.com/microsoft/azure-pipelines-terraform/issues/197
  - https://github.com/nutanix/terraform-provider-nutanix/pull/775
