format: 1
title: An override file has nothing to override
match:
  - summary: ^Missing (base .{5,30} (to|for) override|(data |ephemeral )?resource to override|module call to override)
  - message: An override file can only override
unmarked: true
causes:
  - id: not-overridable
    match:
      - summary: ^(Can't|Cannot) override '?\w+'? blocks
      - message: The depends_on argument may not be overridden
    confidence: confirmed
    title: 'An override file cannot hold this'
    explanation: >-
      `depends_on`, conditions, and `check`, `moved` and `import` blocks are never merged. Any file named
      override.tf or ending in _override.tf is an override file.
    fixes:
      - description: >-
          Move it to the original block, or to an ordinary file.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {}
          override.tf: |
            moved {
              from = terraform_data.tasks
              to   = terraform_data.jobs
            }
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {}
            resource "terraform_data" "role" {}
          override.tf: |
            resource "terraform_data" "jobs" {
              depends_on = [terraform_data.role]
            }
  - id: misspelt
    when: {target.verdict: misspelt}
    confidence: likely
    title: 'The override is for {target.written}, but the block at {target.place} is called {target.meant}'
    explanation: >-
      An override file can only change a block that another file declares under exactly that name.
    fixes:
      - description: Write `{target.meant}`.
        edit: replace-text
        with: {written: '{target.written}', meant: '{target.meant}'}
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "worker" {}
          override.tf: |
            resource "terraform_data" "wroker" {}
        fixed:
          override.tf: |
            resource "terraform_data" "worker" {}
  - id: no-base-block
    unless: {target.verdict: misspelt}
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
