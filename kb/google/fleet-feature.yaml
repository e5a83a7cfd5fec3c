format: 1
title: A fleet feature's settings are incomplete
unmarked: true
causes:
  - id: config-sync
    match:
      message: InvalidValueError for field configSync\.enabled
      google.framing: .+
    confidence: likely
    title: Config Sync must now be turned on explicitly
    explanation: Since provider 5.41, leaving `enabled` out sends false, even with a git or oci block.
    fixes:
      - description: Set enabled = true in config_sync, upgrading the provider or module if it lacks that argument.
    references:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/11880
    examples:
      - log: |
          Error: Error creating FeatureMembership: googleapi: Error 400: InvalidValueError for field configSync.enabled: to install Config Sync, please set the field `configSync.enabled` to `true` explicitly
references:
  - https://github.com/GoogleCloudPlatform/terraform-google-enterprise-application/pull/245
