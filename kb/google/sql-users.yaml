format: 1
title: Cloud SQL refuses a user, or a change that involves replicas
unmarked: true
causes:
  - id: invalid-data
    match:
      message: 'Error 400: The incoming request contained invalid data'
      google.framing: .+
    confidence: possible
    title: Cloud SQL rejected a combination of settings without saying which
    explanation: >-
      Usual faults are a tier or flag of another engine, a zone outside the region, and high availability without
      backups (and binary logging, for MySQL).
    fixes:
      - description: >-
          Check tier, database_flags, location_preference, availability_type and backup_configuration against
          database_version and region.
      - description: >-
          PostgreSQL has no failover replicas: remove `failover_target`, and set `availability_type = "REGIONAL"` on
          the primary.
        when:
          message: failover
      - description: >-
          On an update, the fault is among the settings that the plan changes; TF_LOG=DEBUG shows the request body.
        when:
          message: updat
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new
          module release, pin the previous `version`; if the module is old, upgrade it.
        when:
          file: .*\.terraform[/\\]modules.*
    examples:
      - log: |
          Error: Error, failed to update instance settings for shop: googleapi: Error 400: The incoming request contained invalid data., invalidRequest

            on .terraform/modules/shop/main.tf line 4, in resource "google_sql_database_instance" "shop":
             4: resource "google_sql_database_instance" "shop" {
        says: ['pin the previous']
      - log: |
          Error: Error, failed to create instance shop: googleapi: Error 400: The incoming request contained invalid data., invalidRequest
  - id: iam-name
    match:
      message: without .{0,6}gserviceaccount\.com.{0,3} suffix
      google.framing: .+
    confidence: likely
    title: A PostgreSQL IAM user is named without .gserviceaccount.com
    explanation: The service account's full email is not accepted.
    fixes:
      - description: Set name = trimsuffix(EMAIL, ".gserviceaccount.com").
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid request: Database username for Cloud IAM service account should be created without ".gserviceaccount.com" suffix., invalid

            with google_sql_user.shop,
  - id: password
    match:
      message: Missing user password|Root password is not set|INVALID_PASSWORD|Password validation failed
      google.framing: .+
    confidence: likely
    title: The database password is missing or breaks the instance's policy
    explanation: Built-in PostgreSQL users need one, and SQL Server needs root_password at creation.
    fixes:
      - description: >-
          Set a password that meets password_validation_policy, or set type to an IAM kind for a user without one.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid request: Missing user password for PostgreSQL instance., invalid

            with google_sql_user.shop,
  - id: replicas
    match:
      message: not valid for an instance (that has|with) (a )?replica|errorReplicaExists
      google.framing: .+
    confidence: likely
    title: The instance still has read replicas
    explanation: They must go before the primary can be deleted or restored.
    fixes:
      - description: >-
          If they are no longer needed as replicas, destroy or promote them first; neither can be undone. Set their
          master_instance_name from the primary's name attribute, so that {tool} orders it.
        safety: destructive
    examples:
      - log: |
          Error: googleapi: Error 400: The requested operation is not valid for an instance that has a replica.

            with google_sql_database_instance.shop,
  - id: instance-name
    match:
      message: 'Invalid request: instance name|Invalid full instance name'
      google.framing: .+
    confidence: likely
    title: The Cloud SQL instance name is empty or malformed
    explanation: It takes lower-case letters, digits and hyphens, and is not the connection name or a URL.
    fixes:
      - description: Correct name; on a user or database, set instance from the instance's name attribute.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/10871
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid request: instance name (shop_db)., invalid

            with google_sql_database_instance.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_user
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/sql_database_instance
  - https://github.com/terraform-google-modules/terraform-google-sql-db/issues/93
