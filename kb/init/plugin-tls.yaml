format: 1
title: The encrypted channel to a provider fails
overrides:
  - network/.*
match:
  - message:
      - GetProviderSchema|GetSchema|failed to retrieve schema from provider
      - 'transport: authentication handshake failed'
causes:
  - id: intercepted
    confidence: possible
    title: Something on this machine interferes with the connection between Terraform and its provider
    explanation: >-
      They talk locally with a certificate made for this run, so adding a CA does not help. Antivirus or filtering
      software that inspects TLS breaks it, and so does a clock that jumps.
    fixes:
      - description: Exempt Terraform and its providers from TLS inspection, and check the clock.
      - description: If it began with a provider upgrade, or on a hardened system, pin the previous release.
    examples:
      - log: |
          Error: Failed to load plugin schemas

          Could not load the schema for provider registry.terraform.io/hashicorp/aws: failed to retrieve schema from provider "registry.terraform.io/hashicorp/aws": rpc error: code = Unavailable desc = connection error: desc = "transport: authentication handshake failed: x509: certificate signed by unknown authority"
references:
  - https://github.com/hashicorp/terraform-provider-local/issues/461
  - https://github.com/hashicorp/go-plugin/blob/main/client.go
