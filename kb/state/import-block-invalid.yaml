format: 1
title: An import block cannot be planned
unmarked: true
match:
  - message: Invalid import id argument
  - message: Import blocks are only allowed in the root module
  - message: Invalid import provider argument
  - message: Cannot import to a move source
  - message: Import block 'to' address contains an invalid key
  - message: Invalid import 'to' expression
  - message: Importing into a data resource is not allowed|Invalid import address
  - message: resource address must refer to a managed resource
causes:
  - id: id-or-identity
    match:
      - message: one of 'id' or 'identity' (must|can) be specified
    confidence: confirmed
    title: 'An import block needs exactly one of `id` and `identity`'
    explanation: >-
      Either says which real object to take over. The page of the resource type gives the form of its ID, under
      Import.
    fixes:
      - description: >-
          Set `id` alone, or `identity` alone where the resource type has one.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {}
            import {
              to = terraform_data.jobs
            }
  - id: not-a-resource
    when:
      message: data resource|Invalid import address
    confidence: likely
    title: The address to import to is not a managed resource
    explanation: A data source only reads, and a module is imported one resource at a time.
    fixes:
      - description: Write a `resource` block for the object, and import to its address.
    examples:
      - log: |
          Error: A managed resource address is required. Importing into a data resource is not allowed.
      - log: |
          Error: resource address must refer to a managed resource.

          Data resources cannot be imported.
  - id: in-child-module
    when:
      message: only allowed in the root
    confidence: confirmed
    title: An import block is in a child module
    explanation: This release reads import blocks in the root module only.
    fixes:
      - description: Move it to the root module, and put the module path before the address in `to`.
    examples:
      - log: |
          Error: Invalid import configuration

          An import block was detected in "module.queue". Import blocks are only allowed in the root module.
  - id: provider-argument
    when:
      message: import provider argument
    confidence: confirmed
    title: The import block's `provider` disagrees with its target
    explanation: >-
      The argument is meant for generating configuration. An existing resource is imported with its own provider.
    fixes:
      - description: Remove `provider` from the import block, and set it on the resource or in the module call.
    examples:
      - log: |
          Error: Invalid import provider argument

          The provider argument in the target resource block must match the import block.
  - id: move-source
    when:
      message: move source
    confidence: likely
    title: An import block targets the `from` address of a moved block
    explanation: The object would be moved away as soon as it was imported.
    fixes:
      - description: Import to the `to` address of the move, or delete the import block if it has already been applied.
    examples:
      - log: |
          Error: Cannot import to a move source
  - id: value-unusable
    unless:
      message: move source|data resource|Invalid import address
    confidence: likely
    title: The ID or key of an import block is not a known, non-empty value at plan time
    explanation: >-
      It cannot come from a resource that is yet to be created, and cannot be null or sensitive. An empty ID does
      not turn the import off.
    fixes:
      - description: >-
          Build it from literals, variables or data sources. To make the import optional, give the block a for_each
          that can be empty (1.7 or later).
    examples:
      - log: |
          Error: Invalid import id argument

          The import ID cannot be null.
      - log: |
          Error: Invalid import 'to' expression

          The import block 'to' argument does not resolve to a single resource instance.
      - log: |
          Error: Import block 'to' address contains an invalid key

          Import block contained a resource address using an index that will only be known after apply.
references:
  - https://opentofu.org/docs/language/import/
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/configs/config_build.go
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/configs/import.go
