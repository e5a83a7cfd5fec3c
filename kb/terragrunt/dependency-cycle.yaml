format: 1
title: Units depend on each other
unmarked: true
match:
  - message: Found a dependency cycle between modules
  - message: cycle detected during queue construction
  - message: seems to be an infinite recursion after going|dependency depth limit of \d+ exceeded
causes:
  - id: cycle
    confidence: confirmed
    title: These units depend on each other, so none can go first
    explanation: A unit that depends on itself usually gets the `dependency` block from a file that it includes.
    fixes:
      - description: >-
          Remove one of the dependencies, move what both need into a third unit, or take the block out of the shared
          file.
    examples:
      - log: |
          10:15:02.310 ERROR  Found a dependency cycle between modules: /live/app/terragrunt.hcl -> /live/db/terragrunt.hcl -> /live/app/terragrunt.hcl
references:
  - https://docs.terragrunt.com/features/stacks/run-queue/
