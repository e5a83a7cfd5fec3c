format: 1
title: An override file has nothing to override
match:
  - summary: ^Missing (base .{5,30} (to|for) override|(data |ephemeral )?resource to override|module call to override)
  - message: An override file can only override
unmarked: true
causes:
  - id: no-base-block
    confidence: confirmed
    title: '{file|This file} is an override file, so it can only change blocks that another file declares'
    explanation: Any file named override.tf or ending in _override.tf is treated that way.
    fixes:
      - description: >-
          If it is an ordinary file, rename it. Otherwise correct the block's name, or remove the stale override.
    examples:
      - log: |
          Error: Missing resource to override

            on override.tf line 1:
             1: resource "terraform_data" "web" {}

          There is no terraform_data resource named "web". An override file can only
          override a resource block defined in a primary configuration file.
references: ['https://opentofu.org/docs/language/files/override/']
