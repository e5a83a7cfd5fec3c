format: 1
title: The encryption block cannot use a variable
match:
  - message: Invalid key_provider reference
    source: \b(var|local)\.
causes:
  - id: too-old
    confidence: likely
    title: This release of OpenTofu allows no variables in the `encryption` block
    explanation: They work there from 1.8.
    fixes:
      - description: Upgrade OpenTofu, or pass the key provider's settings in TF_ENCRYPTION.
    examples:
      - log: |
          Error: Invalid key_provider reference

            on main.tf line 4, in terraform:
             4:       passphrase = var.phrase

          Expected reference in form key_provider.type.name
references:
  - https://github.com/opentofu/opentofu/issues/1538
  - https://github.com/opentofu/opentofu/pull/1728
