format: 1
title: A pull request does not meet the Atlantis requirements
unmarked: true
match:
  - message: Pull request must be (?P<need>approved|mergeable)\b.{0,80}before running
  - message: Default branch must be (?P<need>rebased) onto pull request
  - message: All policies must pass for project before running
causes:
  - id: mergeable
    when:
      need: mergeable
    confidence: confirmed
    title: Atlantis requires a pull request that could be merged now
    explanation: >-
      A conflict, a missing review or a pending required check blocks it. If `atlantis/apply` is itself a required
      check, it can never pass.
    fixes:
      - description: >-
          Clear what blocks the merge. On GitHub, --gh-allow-mergeable-bypass-apply lets the server ignore its own
          apply check.
    examples:
      - log: |
          Apply Failed: Pull request must be mergeable before running apply.
  - id: unmet
    unless:
      need: mergeable
    confidence: confirmed
    title: Atlantis requires the pull request to be {need|cleared by its policies} first
    explanation: >-
      The rule is in `apply_requirements` or `plan_requirements`, in the server's repos.yaml or in atlantis.yaml.
    fixes:
      - description: >-
          Get the approval, or update the branch and plan again. For a policy, meet it or have one of its owners
          comment `atlantis approve_policies`. Then repeat the command.
    examples:
      - log: |
          Apply Failed: Pull request must be approved according to the project's approval rules before running apply.
      - log: |
          Default branch must be rebased onto pull request before running apply.
      - log: |
          All policies must pass for project before running apply
references:
  - https://www.runatlantis.io/docs/command-requirements.html
