format: 1
title: The Cloud SQL instance is not running
unmarked: true
match:
  message: Invalid request since instance is not running|instance or operation is not in an appropriate state
  google.framing: .+
unless:
  message: failed to create instance
causes:
  - id: stopped
    confidence: likely
    title: The Cloud SQL instance is stopped, or busy with another operation
    explanation: Its users and databases can be read only while it runs, so even a plan fails.
    fixes:
      - description: Wait for any operation to end, or start the instance.
        commands:
          - gcloud sql instances patch INSTANCE --activation-policy=ALWAYS
    examples:
      - log: |
          Error: Error when reading or editing SQL User "app": googleapi: Error 400: Invalid request: Invalid request since instance is not running., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance
