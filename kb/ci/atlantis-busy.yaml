format: 1
title: Atlantis is already running a command here
unmarked: true
match:
  - message: workspace (at path \S+ )?is currently locked (by another command|for this pull request)
  - message: Atlantis working dir is currently locked
  - message: pull request \d+ is currently locked by
causes:
  - id: running
    confidence: likely
    title: Atlantis is still running another command for this pull request
    explanation: >-
      A push starts an autoplan, which a comment can overlap. If it happens every time, two projects share a folder
      and workspace, or the webhook is delivered twice.
    fixes:
      - description: >-
          Wait, then comment again. If it persists, look for duplicate webhooks or projects, or a hung process on
          the server.
    examples:
      - log: |
          The default workspace at path . is currently locked by another command that is running for this pull request.
          Wait until the previous command is complete and try again.
      - log: |
          The Atlantis working dir is currently locked by another command that is running for this pull request.
      - log: |
          cannot run "apply": pull request 41 is currently locked by "plan".
references:
  - https://www.runatlantis.io/docs/locking.html
