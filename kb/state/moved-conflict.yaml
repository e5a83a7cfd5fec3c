format: 1
title: moved blocks conflict with each other or with the state
unmarked: true
match:
  - message: Ambiguous move statements
  - message: Cyclic dependency in move statements
  - message: Redundant move statement
  - message: Unresolved resource instance address changes
  - message: Moved resource instances excluded by targeting
causes:
  - id: excluding
    when:
      message: [excluded by targeting, your -exclude=]
    confidence: confirmed
    title: -exclude leaves out resources that have a pending move
    explanation: Moves apply to the whole state, so both addresses of each must be in the plan.
    fixes:
      - description: Apply once without the -exclude options that the message lists.
    examples:
      - log: |
          Error: Moved resource instances excluded by targeting

          Resource instances in your current state have moved to new addresses in the
          latest configuration. OpenTofu must include those resource instances while
          planning in order to ensure a correct result, but your -exclude=... options
          exclude some of those resource instances.
  - id: targeting
    when:
      message: excluded by targeting
    confidence: confirmed
    title: The targeted plan leaves out resources that have a pending move
    explanation: Moves apply to the whole state, so both addresses of each must be in the plan.
    fixes:
      - description: Apply once without -target or -exclude, or change those options as the message lists.
    examples:
      - log: |
          Error: Moved resource instances excluded by targeting
  - id: destination-taken
    when:
      message: Unresolved resource
    confidence: confirmed
    title: The destination of a move is already in the state
    explanation: >-
      The object at the old address stays there, and the plan destroys it. If both addresses track the same real
      object, that deletes it.
    fixes:
      - description: >-
          Compare both with `state show`. If they are the same object, forget the old address before you apply.
          Whatever is left of it then goes unmanaged.
        commands:
          - '{tool} state rm OLD_ADDRESS'
        safety: destructive
    examples:
      - log: |
          Warning: Unresolved resource instance address changes

          Terraform tried to adjust resource instance addresses in the prior state based on change information recorded in the configuration, but some adjustments did not succeed due to existing objects already at the intended addresses:
            - terraform_data.old could not move to terraform_data.new
  - id: contradictory
    when:
      message: move statement
    confidence: confirmed
    title: The moved blocks do not give each object one destination
    explanation: Each address can be moved from once and moved to once, and a chain cannot return to its start.
    fixes:
      - description: 'Delete the duplicate or reversed block. Write successive renames as a chain: a to b, then b to c.'
    examples:
      - log: |
          Error: Ambiguous move statements

          Each resource can move to only one destination resource.
      - log: |
          Error: Cyclic dependency in move statements

          The following chained move statements form a cycle, and so there is no final location to move objects to:
      - log: |
          Error: Redundant move statement

          This statement declares a move from aws_vpc.main to the same address, which is the same as not declaring this move at all.
references:
  - https://opentofu.org/docs/language/modules/develop/refactoring/
