format: 1
title: A KMS key ring or key already exists
unmarked: true
match:
  message: (KeyRing|CryptoKey) (?P<name>projects/\S+) already exists
  google.framing: .+
causes:
  - id: kept
    confidence: likely
    title: This key ring or key still exists, because destroying one only removes it from the state
    explanation: Cloud KMS keeps the name. A destroy does schedule a key's versions for destruction.
    fixes:
      - description: Import it, or choose a new name. An imported key may need a version restored or added.
        hcl: |
          import {
            to = {address|ADDRESS}
            id = "{name}"
          }
        commands:
          - '{tool} import {address|ADDRESS} {name}'
    examples:
      - log: |
          Error: Error creating KeyRing: googleapi: Error 409: KeyRing projects/shop-prod/locations/europe/keyRings/main already exists.
        says:
          - projects/shop-prod/locations/europe/keyRings/main
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/kms_key_ring
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/kms_crypto_key
