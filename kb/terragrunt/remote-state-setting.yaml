format: 1
title: remote_state lacks a required setting
unmarked: true
match:
  message: Missing required (S3|GCS|azurerm) remote state configuration (?P<name>\w+)
causes:
  - id: bucket-creation
    when:
      name: project|location
    confidence: confirmed
    title: Terragrunt wants to create the GCS state bucket, and has no `{name}` for it
    explanation: It tries that when the bucket does not exist, or when these credentials cannot see it.
    fixes:
      - description: Set `project` and `location` in the `config` of `remote_state`.
      - description: >-
          If the bucket exists, check its name and your Google credentials, or set `skip_bucket_creation = true`.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/821
    examples:
      - log: |
          10:15:02.310 ERROR  Missing required GCS remote state configuration project
  - id: missing
    confidence: confirmed
    title: '`{name}` is missing or empty in `remote_state.config`'
    explanation: >-
      A get_env() with an empty default gives the same error, and so does a unit's own `remote_state` block, which
      replaces the included one.
    fixes:
      - description: Set `{name}` in the `config` map.
    examples:
      - log: |
          10:15:02.310 ERROR  Missing required S3 remote state configuration region
references:
  - https://docs.terragrunt.com/features/units/state-backend/
