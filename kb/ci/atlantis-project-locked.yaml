format: 1
title: Another pull request holds the Atlantis lock
unmarked: true
match:
  message: currently locked by an unapplied plan from pull
capture:
  - from pull (?P<pull>[#!]\d+)
causes:
  - id: other-pull
    confidence: confirmed
    title: Another pull request[[, {pull},]] holds the Atlantis lock on this project
    explanation: >-
      This is Atlantis's own lock on a folder and workspace, kept from plan until merge. `force-unlock` does not release
      it.
    fixes:
      - description: >-
          Apply and merge that pull request, or agree with its author to comment `atlantis unlock` there. Then comment
          `atlantis plan` here.
    examples:
      - log: |
          Plan Failed: This project is currently locked by an unapplied plan from pull #41. To continue, delete the lock from #41 or apply that plan and merge the pull request.
references:
  - https://www.runatlantis.io/docs/locking.html
