format: 1
title: Atlantis's saved plan is no longer current
unmarked: true
causes:
  - id: changed
    match:
      message:
        any:
          - run `atlantis plan` before apply
          - (plan file is missing|plan) for dir "[^"]*" workspace .{0,200}run `atlantis plan`
          - plan was created at commit \w+ but PR is now at
    confidence: confirmed
    title: The saved plan is missing, failed, or was made for an earlier commit
    explanation: A push or a change of base branch since the plan makes it unusable.
    fixes:
      - description: Comment `atlantis plan`, review the result, and apply again.
    examples:
      - log: |
          **Plan Error**
          ```
          no recorded plan status found; run `atlantis plan` before apply
          ```
  - id: remote-differs
    match:
      message: Plan generated during apply phase did not match plan generated during plan phase
    confidence: likely
    title: The remote run planned something else than what Atlantis showed
    explanation: >-
      With remote execution, Atlantis plans again at apply and compares the two texts. Drift, a value such as
      timestamp(), or a changed output format makes them differ.
    fixes:
      - description: >-
          Plan and apply again. If the two plans in the comment mean the same, upgrade Atlantis or set the workspace
          to local execution.
    examples:
      - log: |
          **Plan Error**
          ```
          Plan generated during apply phase did not match plan generated during plan phase.
          ```
references:
  - https://www.runatlantis.io/docs/using-atlantis.html
