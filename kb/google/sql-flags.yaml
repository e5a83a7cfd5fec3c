format: 1
title: A Cloud SQL database flag is not valid
unmarked: true
match:
  message: invalidFlag(Name|Value)|Invalid flag name|flag .{0,80}(misspelled|unsupported)
  google.framing: .+
place:
  argument: settings.database_flags
causes:
  - id: flag
    confidence: likely
    title: A `database_flags` name or value is not supported by this engine version
    explanation: >-
      Cloud SQL allows only its own list. Switches are "on" and "off", and names differ by engine: cloudsql.iam_authentication
      on PostgreSQL, cloudsql_iam_authentication on MySQL.
    fixes:
      - description: Compare the flags with the list.
        commands:
          - gcloud sql flags list --database-version=VERSION
    examples:
      - log: |
          Error: Error, failed to create instance orders: googleapi: Error 404: The requested flag is either misspelled or unsupported by Cloud SQL., invalidFlagName
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance
