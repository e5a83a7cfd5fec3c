format: 1
title: tenv cannot list releases
match:
  message: ^unexpected value returned by API$
causes:
  - id: rate-limit
    confidence: likely
    title: GitHub's API did not give tenv the release list, usually because of its rate limit
    explanation: Anonymous requests are counted by address, which CI runners and offices share.
    fixes:
      - description: >-
          Set TENV_GITHUB_TOKEN to a GitHub token, and upgrade tenv, which names a rate limit from 3.2.11 on.
    examples:
      - log: |
          Fetching all releases information from https://api.github.com/repos/opentofu/opentofu/releases
          Error: unexpected value returned by API
references:
  - https://github.com/tofuutils/tenv/issues/297
