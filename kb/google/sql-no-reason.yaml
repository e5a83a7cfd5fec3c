format: 1
title: Cloud SQL failed without giving a reason
unmarked: true
causes:
  - id: silent
    match:
      message: Error waiting for Create Instance:?\s*(INTERNAL_ERROR)?\s*$
    confidence: possible
    title: Creating the Cloud SQL instance failed, and the API gave no reason
    explanation: >-
      With a private IP the usual reason is a service networking connection that is not ready or has no free range.
      Instances created at the same time also fail this way.
    fixes:
      - description: Add depends_on for google_service_networking_connection, check its reserved range, and run again.
        commands:
          - gcloud sql operations list --instance INSTANCE
      - description: >-
          If a failed instance is left, delete it first. Check that it is new, since its databases and backups go with
          it.
        safety: destructive
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new module
          release, pin the previous `version`; if the module is old, upgrade it.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Error waiting for Create Instance:

            with google_sql_database_instance.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance
  - https://github.com/hashicorp/terraform-provider-google/issues/27922
  - https://github.com/hashicorp/terraform-provider-google/issues/12912
