format: 1
title: Cloud Storage may not publish to a topic
unmarked: true
match:
  message:
    any:
      - does not have permission to publish messages to
      - Cloud Storage service account for your bucket is unable to publish
      - Failed to update storage bucket metadata
  google.framing: .+
causes:
  - id: publisher
    confidence: likely
    title: The project's Cloud Storage service agent lacks roles/pubsub.publisher
    explanation: Notifications and storage triggers are published by that agent, not by the caller.
    fixes:
      - description: >-
          Take its address from the google_storage_project_service_account data source, grant the role, and add
          the grant to `depends_on`.
    examples:
      - log: |
          Error: Error creating notification config for bucket uploads: googleapi: Error 403: The service account 'service-481516234200@gs-project-accounts.iam.gserviceaccount.com' does not have permission to publish messages to to the Cloud Pub/Sub topic 'uploads', or that topic does not exist., forbidden
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_notification
