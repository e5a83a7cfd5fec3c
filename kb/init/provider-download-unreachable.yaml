format: 1
title: A provider's release files cannot be reached
unmarked: true
match:
  - message: failed to retrieve (authentication checksums|cryptographic signature) for provider.{0,100}"?https://(?P<host>[\w.-]+)/.{0,1500}(Client\.Timeout|i/o
      timeout|deadline exceeded|handshake timeout)
causes:
  - id: blocked-or-slow
    confidence: likely
    title: The registry answered, but {host}, which holds the provider's files, did not
    explanation: >-
      A firewall, proxy or VPN blocks that host, its IPv6 route or DNS is broken here, or it is too slow for the
      ten-second limit.
    fixes:
      - description: Test it from the same shell, allow it on the firewall or export HTTPS_PROXY, and retry.
        commands:
          - curl -I https://{host}/
      - description: On a slow network, raise TF_REGISTRY_CLIENT_TIMEOUT, or install from a provider mirror.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing acme/ledger v1.4.0: could not query provider registry for registry.terraform.io/acme/ledger: failed to retrieve authentication checksums for provider: the request failed after 2 attempts, please try again later: Get "https://github.com/acme/ledger/SHA256SUMS": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)
references:
  - https://github.com/hashicorp/terraform/issues/31521
  - https://opentofu.org/docs/cli/config/environment-variables/
