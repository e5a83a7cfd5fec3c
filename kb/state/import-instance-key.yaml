format: 1
title: An import block's address does not fit count or for_each
overrides:
  - state/import-block-invalid
  - state/import-target-missing
match:
  message: The target resource (is using|does not use) (?P<meta>for_each|count)
causes:
  - id: key
    when:
      message: The target resource (is using|does not use) (for_each|count)
    confidence: likely
    title: The key in the import's `to` does not fit the resource's use of `{meta}`
    explanation: >-
      With count the address ends in [0], with for_each in ["key"], and with neither it has no brackets. The same
      goes for each module on the path.
    fixes:
      - description: Add, change or remove the key in `to`.
    examples:
      - log: |
          Error: Invalid import 'to' expression

          The target resource is using for_each.
  - id: generation
    match:
      message: import block is not compatible with config generation
    confidence: confirmed
    title: Configuration cannot be generated for a resource with count or for_each
    explanation: -generate-config-out writes only single resources of the root module.
    fixes:
      - description: >-
          Write the resource block yourself, or generate one from a temporary import without a key and adapt it.
    examples:
      - log: |
          Error: Configuration for import target does not exist

          The given import block is not compatible with config generation.
references:
  - https://opentofu.org/docs/language/import/
  - https://opentofu.org/docs/language/import/generating-configuration/
