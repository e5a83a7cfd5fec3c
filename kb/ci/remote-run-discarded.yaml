format: 1
title: A remote run was discarded
unmarked: true
match:
  message: discarded using the UI or API
causes:
  - id: discarded
    confidence: confirmed
    title: The run was discarded on the server while it waited for confirmation
    explanation: It was not applied. A person or an API client can discard a run, and so can a change of state.
    fixes:
      - description: See who did it in the run's timeline, then start a new run.
    examples:
      - log: |
          Error: discarded using the UI or API
references:
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/cloud/errors.go
