format: 1
title: GitHub's rate limit is reached
match:
  message:
    - API rate limit (of \d+ still )?exceeded|exceeded a secondary rate limit|abuse detection mechanism
    - api\.github\.com|/api/v3/|for (user|installation) ID
unless:
  message: Failed to (query|install|download)|/releases|tflint
causes:
  - id: limit
    confidence: likely
    title: The run has used up GitHub's API rate limit
    explanation: Each plan reads every resource. With no token the limit is only 60 calls an hour.
    fixes:
      - description: >-
          Check that a token reaches the provider, and wait for the reset. Then use a GitHub App, split the state, or
          raise read_delay_ms and write_delay_ms, which only the legacy client heeds.
    examples:
      - log: |
          Error: GET https://api.github.com/repos/acme/shop: 403 API rate limit exceeded for user ID 4821.
references:
  - https://registry.terraform.io/providers/integrations/github/latest/docs
