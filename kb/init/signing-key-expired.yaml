format: 1
title: The key that signed a provider has expired
unmarked: true
match:
  message: 'error checking signature: openpgp: key expired'
capture:
  - (?:installing|versions for provider|package for) (?P<source_address>[\w.-]+(?:/[\w.-]+){1,2})
causes:
  - id: expiry-enforced
    confidence: likely
    title: The key that signed {source_address|the provider} has expired, and this release of Terraform rejects it
    explanation: >-
      Terraform 1.6.0 began to enforce the expiry date of provider signing keys, and 1.6.1 took that back. Clearing
      caches does not help.
    fixes:
      - description: >-
          Upgrade Terraform to 1.6.1 or later, preferably the newest patch release; check the version that CI pins
          too.
        before: {terraform: '1.6.1'}
      - description: On a newer release, move to a provider release signed with a renewed key.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing acme/ledger v1.4.0: error checking signature: openpgp: key expired
references:
  - https://github.com/hashicorp/terraform/issues/33984
  - https://opentofu.org/docs/cli/plugins/signing/
