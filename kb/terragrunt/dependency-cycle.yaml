format: 1
title: Units depend on each other
unmarked: true
match:
  - message: Found a dependency cycle between modules
  - message: cycle detected during queue construction
  - message: seems to be an infinite recursion after going|dependency depth limit of \d+ exceeded
causes:
  - id: itself
    when:
      unit_cycle.only: .+
    unless:
      message: ' -> .+ -> '
    confidence: confirmed
    title: The unit {unit_cycle.only} depends on itself[[, through {unit_cycle.shared_file}]]
    explanation: A dependency's path starts at the unit being run, even when the block is in an included file.
    fixes:
      - when:
          unit_cycle.shared_file: .+
        description: Move the dependency from {unit_cycle.shared_file} to a file that only the other units include.
      - unless:
          unit_cycle.shared_file: .+
        description: Point the dependency at the unit that was meant, or remove it.
    examples:
      - files:
          base.hcl: dependency "dns" { config_path = "../dns" }
          dns/terragrunt.hcl: include "base" { path = "../base.hcl" }
        says: [through base.hcl]
    near_misses:
      - log: |
          10:15:02.310 ERROR  Found a dependency cycle between modules: ./dns -> ./db -> ./dns
        files:
          dns/main.tf: ''
          dns/terragrunt.hcl: dependency "dns" { config_path = "../dns" }
  - id: itself-in-log
    when:
      message: 'between modules: (?P<unit>\S+) -> \S+$'
    confidence: confirmed
    title: The unit {unit} depends on itself
    explanation: >-
      Such a dependency is usually in a file that the unit includes. Its path starts at the unit being run even there.
    fixes:
      - description: Point the dependency at the unit that was meant, or move it to a file that only the others include.
    examples:
      - log: |
          10:15:02.310 ERROR  Found a dependency cycle between modules: ./dns -> ./dns
    near_misses:
      - log: |
          10:15:02.310 ERROR  Found a dependency cycle between modules: ./dns -> ./db -> ./dns
  - id: named
    when:
      unit_cycle.path: .+
    unless:
      unit_cycle.only: .+
    confidence: confirmed
    title: 'These units wait for each other, so none can go first: {unit_cycle.path}'
    explanation: A `dependencies` block orders units just as a `dependency` block does, though it reads no output.
    fixes:
      - description: >-
          Remove one of these dependencies[[, such as the one that comes from {unit_cycle.shared_file}]], or move what
          the units need from each other into a unit of its own.
    examples:
      - log: |
          10:15:02.310 ERROR  cycle detected during queue construction
        files:
          api/main.tf: ''
          api/terragrunt.hcl: dependency "db" { config_path = "../db" }
          db/main.tf: ''
          db/terragrunt.hcl: dependencies { paths = ["../api"] }
        says: [api -> db -> api]
      - log: |
          10:15:02.310 ERROR  Found a dependency cycle between modules: ./dns -> ./web -> ./dns
        files:
          api/main.tf: ''
          api/terragrunt.hcl: dependency "db" { config_path = "../db" }
          db/main.tf: ''
          db/terragrunt.hcl: dependencies { paths = ["../api"] }
          dns/main.tf: ''
          dns/terragrunt.hcl: dependencies { paths = ["../web"] }
          web/main.tf: ''
          web/terragrunt.hcl: dependencies { paths = ["../dns"] }
        says: [dns -> web -> dns]
  - id: cycle
    unless:
      message: infinite recursion after going|depth limit
    confidence: confirmed
    title: These units depend on each other, so none can go first
    explanation: >-
      Terragrunt runs each unit after those in its `dependency` and `dependencies` blocks, including the blocks of the
      files that it includes.
    fixes:
      - description: Remove one of the dependencies, or move what the units need from each other into a unit of its own.
      - unless:
          message: ' -> .+ -> '
        description: Check the shared files too. A dependency there makes the unit that it names wait for itself.
    examples:
      - log: |
          10:15:02.310 ERROR  Found a dependency cycle between modules: /live/app/terragrunt.hcl -> /live/db/terragrunt.hcl -> /live/app/terragrunt.hcl
      - log: |
          10:15:02.310 ERROR  cycle detected during queue construction
  - id: too-deep
    when:
      message: infinite recursion after going|depth limit
    confidence: likely
    title: Terragrunt gave up following the dependencies, probably because they form a loop
    explanation: It stops at a fixed depth, which only a cycle or a very long chain reaches.
    fixes:
      - description: Look at the graph, and remove a dependency that leads back.
        commands:
          - terragrunt dag graph
    examples:
      - log: |
          10:15:02.310 ERROR  Hit what seems to be an infinite recursion after going 20 levels deep. Please check for a circular dependency!
references:
  - https://docs.terragrunt.com/features/stacks/run-queue/
