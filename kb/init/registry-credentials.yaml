format: 1
title: A private registry needs a token
unmarked: true
match:
  - message: host (?P<host>\S+) (requires authentication credentials|rejected the given authentication credentials)
  - message: 'error looking up module versions: (401|403)'
  - message:
      - Error accessing remote module registry
      - 401 Unauthorized
  - message: could not query provider registry for (?P<host>[\w.-]+)/\S+ 401 Unauthorized
capture:
  - '\) from (?P<host>[\w.-]+):'
causes:
  - id: no-valid-token
    confidence: likely
    title: No valid token for the private registry[[ {host}]] was sent
    explanation: >-
      The token is missing, has expired, or belongs to another organisation. Tokens are looked up by host name,
      and one in a backend block is not used for the registry.
    fixes:
      - description: Log in to that host.
        commands:
          - '{tool} login {host|HOSTNAME}'
      - description: >-
          In CI, export TF_TOKEN_ followed by the host name with underscores for dots, such as TF_TOKEN_app_terraform_io.
    examples:
      - log: |
          Error: Error accessing remote module registry

          Failed to retrieve available versions for module "vpc" (main.tf:1) from app.terraform.io: error looking up module versions: 401 Unauthorized.
        says:
          - login app.terraform.io
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider registry.example.com/acme/queue: could not query provider registry for registry.example.com/acme/queue: 401 Unauthorized
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider tf.acme.io/acme/widget: host tf.acme.io requires authentication credentials
references:
  - https://opentofu.org/docs/cli/config/config-file/
  - https://opentofu.org/docs/cli/commands/login/
