format: 1
title: A pushed state is older than, or unrelated to, the stored one
unmarked: true
match:
  - message: cannot import state with (lineage|serial)
  - message: cannot overwrite existing state with serial
  - message: incompatible state lineage
  - message: The lineages do not match! The state will not be pushed|The destination state has a higher serial number
causes:
  - id: migration
    when:
      message: Error (copying|migrating).{0,200}incompatible state lineage
    confidence: likely
    title: The destination already holds a state with another lineage
    explanation: >-
      Terraform 0.10.0 caused this itself, by creating an empty state in the destination workspace first.
    fixes:
      - description: Upgrade Terraform, and run init again.
      - description: >-
          Or check that the destination state is empty, and copy yours over it. The push overwrites the stored state.
        commands:
          - '{tool} state push -force FILE'
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/15712
    examples:
      - log: |
          Error copying state from "local" to "consul": incompatible state lineage; given 1f0c but want 77ab
  - id: force-ignored
    when:
      run.arguments: push .*-force
    confidence: likely
    title: The push is refused although -force was given
    explanation: Some backends of old releases ignore that flag, and still compare serial and lineage.
    fixes:
      - description: >-
          Save the stored state. If yours should replace it, raise `serial` in your file above the stored one, give
          it the same `lineage`, and push again.
        commands:
          - '{tool} state pull > current.tfstate'
        safety: destructive
      - description: Or upgrade Terraform.
    examples:
      - log: |
          $ terraform state push -force saved.tfstate
          Failed to write state: cannot import state with serial 3 over newer state with serial 7
  - id: would-lose-data
    confidence: likely
    title: The state that you write is not a successor of the stored one
    explanation: >-
      Another lineage means another state altogether, so check the backend and workspace. A serial that is not higher
      means that the stored state has changed since, or that an edit did not raise it.
    fixes:
      - description: Save the stored state and compare the two.
        commands:
          - '{tool} state pull > current.tfstate'
      - description: >-
          Only if yours should replace it, raise `serial` in your file above the stored one, or force the push. The
          push overwrites the stored state.
        commands:
          - '{tool} state push -force FILE'
        safety: destructive
    examples:
      - log: |
          Failed to write state: cannot import state with serial 12 over newer state with serial 14
      - log: |
          The lineages do not match! The state will not be pushed.
      - log: |
          Failed to write state: cannot overwrite existing state with serial 12 with a different state that has the same serial
references:
  - https://opentofu.org/docs/cli/commands/state/push/
