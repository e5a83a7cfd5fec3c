format: 1
title: Vault rejected a setting
match:
  - message: &pki-name (common name|subject alternate name) \S+ not allowed by this role
    provider: vault
  - message:
      - *pki-name
      - Error making API request
  - message: beyond the expiration of the CA certificate
    provider: vault
  - message:
      - beyond the expiration of the CA certificate
      - Error making API request
  - message: &database 'error creating database object: error verifying connection'
    provider: vault
  - message:
      - *database
      - Error making API request
  - message: &kv-upgrade Upgrad(e|ing) from non-versioned to versioned data
    provider: vault
  - message:
      - *kv-upgrade
      - Error making API request
causes:
  - id: pki-name
    when:
      message: *pki-name
    confidence: likely
    title: The PKI role does not allow this name
    explanation: allowed_domains alone permits nothing.
    fixes:
      - description: Add the domain to allowed_domains, and set allow_subdomains or allow_bare_domains.
    examples:
      - log: |
          Error: Error making API request. Code: 400. Errors: * common name web.example.com not allowed by this role
  - id: pki-ttl
    when:
      message: beyond the expiration of the CA certificate
    confidence: likely
    title: The certificate would outlive its CA
    explanation: The CA's own lifetime was capped by its mount's max_lease_ttl_seconds, 32 days by default.
    fixes:
      - description: Lower `ttl`, or raise the mount's limit and issue the CA again.
    examples:
      - log: |
          Error: Error making API request. Code: 400. Errors: * cannot satisfy request, as TTL would result in notAfter 2031-01-01 that is beyond the expiration of the CA certificate
  - id: database
    when:
      message: *database
    confidence: likely
    title: The Vault server cannot connect to the database
    explanation: Vault tests the connection from its own network.
    fixes:
      - description: >-
          Check connection_url and the login from the server, or set verify_connection = false until the database
          exists.
    examples:
      - log: |
          Error: Error making API request. Code: 400. Errors: * error creating database object: error verifying connection: dial tcp 10.0.0.5:5432: i/o timeout
  - id: kv-upgrade
    when:
      message: *kv-upgrade
    confidence: likely
    title: The new KV version 2 mount is not ready yet
    explanation: It needs a moment after it is enabled.
    fixes:
      - description: Run again, or put a time_sleep between the mount and its secrets.
    references:
      - https://github.com/hashicorp/terraform-provider-vault/pull/1955
    examples:
      - log: |
          Error: Error making API request. Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
references:
  - https://registry.terraform.io/providers/hashicorp/vault/latest/docs
