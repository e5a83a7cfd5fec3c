format: 1
title: The source of a moved or removed block is still declared
unmarked: true
match:
  - message: Moved object still exists
  - message: Removed (resource|module)( block)? still exists
capture:
  - a move from (?P<old>\S+), but
causes:
  - id: removed
    when:
      message: Removed (resource|module)
    confidence: confirmed
    title: A removed block names something that is still in the configuration[[, at {target.place}]]
    explanation: It takes the place of the resource or module block; the two cannot stand together.
    fixes:
      - description: >-
          Delete the resource or module block. The next apply then destroys the real object, unless the removed block
          has `destroy = false` in its lifecycle.
        safety: destructive
    examples:
      - log: |
          Error: Removed resource still exists

          This statement declares that terraform_data.seed was removed, but it is still declared in configuration.
  - id: reversed
    when: {message: Moved object, target.verdict: reversed}
    confidence: likely
    title: '`{target.written}` is still declared at {target.place}, and `{target.to}` is not'
    explanation: >-
      A moved block records a rename; it does not make one. Either the block has not been renamed yet, or `from`
      and `to` are the wrong way round.
    fixes:
      - description: >-
          Rename the block at {target.place} to `{target.to}`, with the references to it.
      - description: >-
          If `{target.written}` is the new name, swap `from` and `to`. If the rename is off, remove the moved
          block.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {}
            moved {
              from = terraform_data.jobs
              to   = terraform_data.tasks
            }
  - id: moved
    when:
      message: Moved object
    unless: {target.verdict: reversed}
    confidence: confirmed
    title: The `from` address of a moved block[[, {old},]] is still declared[[ at {target.place}]]
    explanation: >-
      A moved block records a rename; it does not make one. The old address cannot be used again while the block
      exists.
    fixes:
      - description: >-
          Rename or delete the old block, or swap `from` and `to` if they are reversed. To reuse the name, delete
          the moved block once every state has applied it.
    examples:
      - log: |
          Error: Moved object still exists

          This statement declares a move from terraform_data.old, but that resource is still declared at main.tf:1,1.
references:
  - https://opentofu.org/docs/language/resources/syntax/
  - https://opentofu.org/docs/language/modules/develop/refactoring/
