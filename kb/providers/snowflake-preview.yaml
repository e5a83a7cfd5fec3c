format: 1
title: The Snowflake resource is a preview feature
unmarked: true
match:
  message: (?P<feature>snowflake_\w+) is currently a preview feature
place:
  block: provider
causes:
  - id: not-enabled
    confidence: confirmed
    title: '`{feature}` is a preview feature, which the provider keeps off'
    explanation: Preview resources can change in any release, so pin the provider's version.
    fixes:
      - description: Add it to the provider block.
        hcl: |
          preview_features_enabled = ["{feature}"]
    examples:
      - log: |
          Error: snowflake_table_resource is currently a preview feature, and must be enabled by adding snowflake_table_resource to `preview_features_enabled` in Terraform configuration.
references:
  - https://registry.terraform.io/providers/snowflakedb/snowflake/latest/docs
