format: 1
title: The resource type cannot be imported
unmarked: true
match:
  - message: resource (?P<type>\w+) doesn't support import
  - message: Resource Import Not Implemented
  - message: This resource does not support import
capture:
  - resource (?P<type>\w+) doesn't support import
causes:
  - id: not-implemented
    confidence: confirmed
    title: This provider version has no import for {type|the resource type}
    explanation: Import is written separately for each resource type.
    fixes:
      - description: >-
          Check whether a newer provider adds it. Otherwise read the object with a data source, or let apply create
          it, which is usually harmless for attachments and settings.
    examples:
      - log: |
          Error: resource local_file doesn't support import
      - log: |
          Error: Resource Import Not Implemented

          This resource does not support import. Please contact the provider developer for additional information.
references:
  - https://opentofu.org/docs/cli/import/importability/
