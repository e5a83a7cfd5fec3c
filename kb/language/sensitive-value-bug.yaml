format: 1
title: The engine mishandles a sensitive value
unmarked: true
match:
  - message: value has marks, so it cannot be serialized
  - message: value is marked, so must be unmarked first
unless: {kind: panic}
causes:
  - id: engine-bug
    confidence: likely
    title: A sensitive value reached a part of this release that cannot handle it
    explanation: >-
      A "mark" is the engine's internal flag for sensitive values, and seeing it in a message means a bug in the engine,
      not in the provider or your configuration. Many were mended in the patch releases of 0.14 and 0.15.
    fixes:
      - description: Upgrade Terraform or OpenTofu to a current release.
      - description: >-
          Until then, keep `sensitive = true` off the variable or output that feeds this expression, or unwrap it
          there with `nonsensitive()`. Plans and logs then show the secret.
        safety: destructive
    examples:
      - log: |
          Error: .user_data: value has marks, so it cannot be serialized
      - log: |
          Error: Error in function call

          Call to function "lookup" failed: panic in function implementation: value is marked, so must be unmarked first
references:
  - https://github.com/hashicorp/terraform/blob/v0.14.11/CHANGELOG.md
  - https://opentofu.org/docs/language/values/variables/
  - https://opentofu.org/docs/language/functions/nonsensitive/
