format: 1
title: A move reaches into a module from another package
unmarked: true
match:
  message: Cross-package move statement
causes:
  - id: old-release
    confidence: likely
    title: Terraform before 1.3 cannot move objects into or out of a downloaded module
    explanation: >-
      If you wrote no such moved block, this is a bug of 1.1.0 to 1.1.3, which raised it when a downloaded module
      added or removed `count`.
    fixes:
      - description: 'Upgrade Terraform: 1.1.4 ends the false report, and 1.3 allows these moves.'
      - description: Or drop the moved block, and move the object in the state.
        commands:
          - '{tool} state mv OLD_ADDRESS NEW_ADDRESS'
    examples:
      - log: |
          Error: Cross-package move statement

          This statement declares a move to an object declared in external module package "registry.terraform.io/acme/queue/aws". Move statements can be only within a single module package.
references:
  - https://github.com/hashicorp/terraform/issues/30326
  - https://opentofu.org/docs/language/modules/develop/refactoring/
