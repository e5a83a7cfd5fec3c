format: 1
title: login cannot get or store a token
causes:
  - id: no-terminal
    match:
      message:
        any:
          - Login is an interactive command
          - 'Failed to retrieve token: (EOF|.{0,40}(not a terminal|inappropriate ioctl|handle is invalid))'
    confidence: likely
    title: '`login` needs a terminal, and this run has none'
    explanation: It is meant for a person at a desk.
    fixes:
      - description: >-
          Drop the command, and export the token as TF_TOKEN_ followed by the host name with underscores, such
          as TF_TOKEN_app_terraform_io.
    examples:
      - log: |
          Error: Login is an interactive command

          The "terraform login" command uses interactive prompts to obtain and record credentials, so it can't be run with input disabled.
  - id: configured
    match:
      message: Credentials for \S+ are manually configured|existing manually-configured credentials in a CLI config
    confidence: confirmed
    title: A `credentials` block in the CLI configuration already holds a token for this host
    explanation: login writes only to its own credentials file, and will not hide that block.
    fixes:
      - description: >-
          Replace the token in ~/.terraformrc, ~/.tofurc or terraform.rc, or delete the block and log in again.
    examples:
      - log: |
          Error: Credentials for app.terraform.io are manually configured
  - id: host
    match:
      message: Host does not support (Terraform|OpenTofu) (tokens API|login)
    confidence: likely
    title: This host does not offer `login`
    explanation: Many private registries hand out tokens only on their own site.
    fixes:
      - description: >-
          Check the host name. Create a token there, and put it in a TF_TOKEN_ variable or a `credentials` block.
    examples:
      - log: |
          Error: Host does not support Terraform tokens API

          The given hostname "registry.example.com" does not support creating Terraform authorization tokens.
references:
  - https://opentofu.org/docs/cli/commands/login/
  - https://opentofu.org/docs/cli/config/config-file/
