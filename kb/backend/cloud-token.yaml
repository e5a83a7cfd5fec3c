format: 1
title: There is no token for HCP Terraform or Terraform Enterprise
unmarked: true
match:
  - message: Required token could not be found
  - message: Run the following command to generate a token for
  - message: Failed to create the (HCP Terraform|Terraform (Cloud|Enterprise)|(cloud|remote) backend).{0,30}client.{0,200}missing API token
capture:
  - 'token for (?P<host>[\w.-]+):'
place:
  block: backend
causes:
  - id: not-logged-in
    confidence: confirmed
    title: This machine has no API token for {host|the remote backend}
    explanation: >-
      Tokens are looked up by host name, in the credentials file or a TF_TOKEN_ variable. TFE_TOKEN is read only
      by the tfe provider.
    fixes:
      - description: Log in.
        commands:
          - '{tool} login {host|app.terraform.io}'
      - description: >-
          In CI, export TF_TOKEN_app_terraform_io (the host name with underscores), and check that the secret is
          not empty.
    examples:
      - log: |
          Error: Required token could not be found

          Run the following command to generate a token for app.terraform.io:
              terraform login
      - log: |
          Error: Failed to create the Terraform Enterprise client

          The "remote" backend encountered an unexpected error while creating the Terraform Enterprise client: missing API token.
references:
  - https://developer.hashicorp.com/terraform/cli/cloud/settings
  - https://opentofu.org/docs/cli/config/config-file/
examples:
  - log: |
      Error: Failed to create the Hetzner DNS client

      missing API token
    cause: null
