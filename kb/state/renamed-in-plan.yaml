format: 1
title: A plan destroys an object only because its address changed
match: {kind: plan, summary: The plan destroys an object whose address has changed}
causes:
  - id: renamed
    when: {plan.pairing: one}
    confidence: likely
    title: '`{plan.from}` became `{plan.to}`, so the plan destroys {plan.objects|it}'
    explanation: >-
      The state knows an object by its address, so a new name, key or module means that the object is destroyed, with
      its data, and another is made. A `moved` block says that they are the same.
    evidence:
      - >-
        They differ in {plan.differing}. If the provider cannot change that in place, the object is replaced even after
        the move.
    fixes:
      - description: Record the move, and plan again before you apply. Check that the new plan keeps the object.
        edit: add-moved-blocks
        hcl: '{plan.moved_blocks}'
        unless: {tool_version: < 1.1}
      - description: This release has no `moved` blocks. Back up the state and move the address in it, then plan again.
        when: {tool_version: < 1.1, plan.single: 'yes'}
        commands: ['{tool} state mv {plan.from} {plan.to}']
        safety: destructive
      - description: This release has no `moved` blocks. Back up the state, and run `state mv` for each of {plan.destroyed}.
        when: {tool_version: < 1.1}
        unless: {plan.single: 'yes'}
        safety: destructive
      - description: >-
          The move alone will not keep it, since a change to `triggers_replace` or `keepers` replaces the object. Write
          the old value again, which the plan shows for {plan.destroyed}.
        when: {plan.differing: '.*`(triggers_replace|keepers)`.*'}
    examples:
      - log: |
          Terraform will perform the following actions:

            # terraform_data.ledger will be created
            + resource "terraform_data" "ledger" {
                + id    = (known after apply)
                + input = "accounts"
              }

            # terraform_data.store will be destroyed
            # (because terraform_data.store is not in configuration)
            - resource "terraform_data" "store" {
                - id    = "7c1d" -> null
                - input = "accounts" -> null
              }

          Plan: 1 to add, 0 to change, 1 to destroy.
        files:
          main.tf: |
            resource "terraform_data" "ledger" {
              input = "accounts"
            }
        line: 1
        fixed:
          main.tf: |
            resource "terraform_data" "ledger" {
              input = "accounts"
            }

            moved {
              from = terraform_data.store
              to   = terraform_data.ledger
            }
      - log: |
          Terraform will perform the following actions:

            # terraform_data.ledger will be created
            + resource "terraform_data" "ledger" {
                + id    = (known after apply)
                + input = "accounts"
              }

            # terraform_data.store will be destroyed
            - resource "terraform_data" "store" {
                - id               = "7c1d" -> null
                - input            = "accounts" -> null
                - triggers_replace = "first" -> null
              }

          Plan: 1 to add, 0 to change, 1 to destroy.
        says: ['They differ in `triggers_replace`', 'The move alone will not keep it']
  - id: candidates
    when: {plan.pairing: open}
    confidence: possible
    title: The plan destroys {plan.destroyed} and creates {plan.created}, which may be the same
    explanation: >-
      What the plan shows of them agrees, but does not prove which is which. If this is a rename, applying it destroys
      the old objects with their data.
    fixes:
      - description: For each object that is only renamed, record the move. Then plan again.
        hcl: |
          moved {
            from = OLD_ADDRESS
            to   = NEW_ADDRESS
          }
    examples:
      - log: |
          Terraform will perform the following actions:

            # random_id.first will be destroyed
            - resource "random_id" "first" {
                - byte_length = 4 -> null
              }

            # random_id.second will be destroyed
            - resource "random_id" "second" {
                - byte_length = 4 -> null
              }

            # random_id.suffix will be created
            + resource "random_id" "suffix" {
                + byte_length = 4
              }

          Plan: 1 to add, 0 to change, 2 to destroy.
        says: ['`random_id.first`, `random_id.second`']
references: [https://opentofu.org/docs/language/modules/develop/refactoring/]
