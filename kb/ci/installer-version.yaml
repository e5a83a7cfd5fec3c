format: 1
title: An install step cannot get the requested release
unmarked: true
match:
  - message: Terraform download from url \S+ failed
  - message: Terraform version \S+ not available for
  - message: (Unable|Failed) to download Terraform from
  - message: Input version \S+ is not a valid semantic version
  - message: ^terraform version \d[\w.-]+ not found
causes:
  - id: no-such-build
    confidence: likely
    title: The install step could not download that Terraform release
    explanation: >-
      The version must exist for this system and CPU: Apple silicon builds start at 1.0.2. If it does, a proxy or
      firewall is blocking releases.hashicorp.com.
    fixes:
      - description: >-
          Give a full version in quotes, such as "1.9.8", and check that the runner can reach the download site.
      - description: For an older release on Apple silicon, install the amd64 build, which runs under Rosetta.
    references:
      - https://github.com/asdf-community/asdf-hashicorp/issues/73
    examples:
      - log: |
          Error: Terraform version 0.13.7 not available for darwin and arm64
      - log: |
          Error: Terraform download from url 'https://releases.hashicorp.com/terraform/1.9/terraform_1.9_linux_amd64.zip' failed with exception 'Error: Unexpected HTTP response: 404'
      - log: |
          Error: terraform version 0.12.31 not found
      - log: |
          Error: Unable to download Terraform from https://releases.hashicorp.com/terraform/1.9.8/terraform_1.9.8_linux_amd64.zip
      - log: |
          ##[error]Error: Input version 1.9 is not a valid semantic version
references:
  - https://github.com/hashicorp/setup-terraform
  - https://github.com/microsoft/azure-pipelines-terraform
