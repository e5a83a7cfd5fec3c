format: 1
title: An entry in required_providers is malformed
unmarked: true
match:
  - message: Invalid source Source must be specified as a string
causes:
  - id: misspelt-key
    when: {respelling.subject: entry-key}
    confidence: confirmed
    title: '`{respelling.written}` should be `{respelling.meant}`'
    explanation: >-
      An entry takes only `source`, `version` and `configuration_aliases`.
    fixes:
      - description: Write `{respelling.meant}`.
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
        safety: safe
    examples:
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = { soruce = "hashicorp/random" }
              }
            }
        fixed:
          main.tf: |
            terraform {
              required_providers {
                random = { source = "hashicorp/random" }
              }
            }
  - id: foreign-alias
    match:
      - message: Invalid configuration_aliases value
    confidence: confirmed
    title: 'Each item of `configuration_aliases` is the name of its entry, a dot and an alias'
    explanation: >-
      In the entry `aws`, the list is `[aws.east]`: neither `east` alone, nor an alias of another provider.
    fixes:
      - description: >-
          Start each item with the name of the entry that holds it.
    examples:
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = { configuration_aliases = [east] }
              }
            }
  - id: not-constant
    when: {message: 'entries must be strings or objects|Source must be specified as a string'}
    confidence: confirmed
    title: 'An entry in `required_providers` is not written as plain text'
    explanation: >-
      `init` reads it before any variable or local exists, to learn what to install.
    fixes:
      - description: >-
          Write it out as `NAME = { source = "NAMESPACE/NAME", version = "~> 1.0" }`.
    examples:
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = { source = var.origin }
              }
            }
  - id: too-old
    match:
      message: required_providers objects can only contain "version" and "source"
    confidence: likely
    title: >-
      This Terraform release does not know `configuration_aliases`, or the entry has another stray key
    explanation: '`configuration_aliases` needs 0.15 or later.'
    fixes:
      - description: Upgrade Terraform, or keep only `source` and `version` in the entry.
    examples:
      - log: |
          Error: Invalid required_providers object

          required_providers objects can only contain "version" and "source" attributes.
  - id: stray-key
    match:
      message: Invalid required_providers object|required_providers objects can only contain
    confidence: likely
    title: An entry in `required_providers` holds more than source, version and configuration_aliases
    explanation: >-
      Settings such as region, alias or features belong in a `provider` block. A missing closing brace can also
      put one entry inside another.
    fixes:
      - description: >-
          Move them to a provider block, and write each entry as `NAME = { source = "...", version = "..." }`.
    examples:
      - log: |
          Error: Invalid required_providers object

          required_providers objects can only contain "version", "source" and "configuration_aliases" attributes.
references:
  - https://opentofu.org/docs/language/providers/requirements/
