format: 1
title: An entry in required_providers is malformed
unmarked: true
causes:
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
