format: 1
title: Atlantis has no clone for the default workspace
unmarked: true
match:
  - message: 'checking if workspace exists: stat .{0,400}no such file'
causes:
  - id: not-cloned
    confidence: likely
    title: Atlantis looked for the pull request's clone before making it
    explanation: >-
      Some releases do so when the first plan names a folder or workspace, or comes through the API. A restart
      without a persistent data directory also loses clones.
    fixes:
      - description: >-
          Comment a plain `atlantis plan` first, and upgrade Atlantis. Any `pre_workflow_hooks` entry in repos.yaml
          also forces the clone.
    examples:
      - log: |
          checking if workspace exists: stat /atlantis/repos/acme/rota/7/default: no such file or directory
references:
  - https://github.com/runatlantis/atlantis/issues/1714
  - https://github.com/runatlantis/atlantis/issues/2949
  - https://www.runatlantis.io/docs/deployment.html
  - https://github.com/runatlantis/atlantis/blob/main/server/events/working_dir.go
