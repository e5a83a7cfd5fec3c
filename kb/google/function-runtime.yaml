format: 1
title: A function's runtime is retired
unmarked: true
match:
  message:
    - any:
        - runtime.{0,60}(decommissioned|end of support|no longer (allowed|supported)|is not (a )?supported)
        - Invalid runtime
        - DEPLOYS_NOT_ALLOWED
    - googleapi
  google.framing: .+
causes:
  - id: retired
    confidence: likely
    title: The runtime is retired, misspelt, or not offered for this generation
    explanation: Existing functions may keep running, but cannot be created or updated on it.
    fixes:
      - description: Set `runtime` to a current one.
        commands:
          - gcloud functions runtimes list --region REGION
    examples:
      - log: |
          Error: Error creating function: googleapi: Error 400: Runtime nodejs10 is decommissioned and no longer allowed., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions2_function
