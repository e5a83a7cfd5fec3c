format: 1
title: An Atlantis policy check blocks the pull request
unmarked: true
causes:
  - id: failed
    match:
      message: 'policy_set: \S+ conftest: some policies failed'
    confidence: confirmed
    title: The plan worked, but a Conftest policy rejects it
    explanation: The FAIL lines of the comment name the rule.
    fixes:
      - description: >-
          Change the configuration to satisfy it, or have an owner of the policy set comment `atlantis approve_policies`.
    examples:
      - log: |
          **Plan Error**
          ```
          policy_set: tagging: conftest: some policies failed
          ```
  - id: not-owner
    match:
      message: is not a policy owner - please contact|matches the command commenter user
    confidence: confirmed
    title: This user may not approve the failing policy
    explanation: >-
      Only the `owners` of that policy set may, and the server can forbid approving one's own pull request.
    fixes:
      - description: Ask another owner to comment `atlantis approve_policies`.
    examples:
      - log: |
          **Plan Error**
          ```
          policy set: tagging user dana is not a policy owner - please contact policy owners to approve failing policies
          ```
references:
  - https://www.runatlantis.io/docs/policy-checking.html
