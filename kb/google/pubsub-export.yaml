format: 1
title: Pub/Sub may not write to a subscription's destination
unmarked: true
match:
  - message: Pub/Sub (service account|did not have).{0,200}permissions|gcp-sa-pubsub\S+ (is missing|does not have)
    google.framing: .+
  - message:
      - Incompatible schema
      - Subscription
    google.framing: .+
  - message: 'creating Subscription: googleapi: Error 403: The caller does not have permission'
    google.framing: .+
causes:
  - id: schema
    when:
      message: Incompatible schema
    confidence: likely
    title: The BigQuery table does not fit what the subscription writes
    explanation: >-
      Without a topic or table schema it needs a `data` column, and `write_metadata` needs several more.
    fixes:
      - description: Match the columns' names, types and modes to the topic's schema.
    examples:
      - log: |
          Error: Error creating Subscription: googleapi: Error 400: Incompatible schema type for field total: DOUBLE vs. FLOAT.
  - id: agent
    unless:
      message: Incompatible schema
    confidence: likely
    title: Pub/Sub's service agent has no access to the subscription's table or bucket
    explanation: >-
      service-NUMBER@gcp-sa-pubsub.iam.gserviceaccount.com does the writing, and is checked when the subscription
      is created. If it exports nowhere, it is the caller that lacks a Pub/Sub role.
    fixes:
      - description: >-
          Grant it roles/bigquery.dataEditor on the table, or roles/storage.objectCreator and roles/storage.legacyBucketReader
          on the bucket, and add the grant to `depends_on`.
    examples:
      - log: |
          Error: Error creating Subscription: googleapi: Error 403: The caller does not have permission
      - log: |
          Error: Error creating Subscription: googleapi: Error 400: Cloud Pub/Sub did not have the necessary permissions configured to access the provided bucket shop-events (or the bucket may not exist).
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/pubsub_subscription
  - https://github.com/hashicorp/terraform-provider-google/issues/17397
  - https://github.com/googleapis/google-cloud-cpp/issues/13558
