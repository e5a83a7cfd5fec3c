format: 1
title: A bucket's retention, billing or grants stop the request
unmarked: true
causes:
  - id: retention
    match:
      message:
        any:
          - retentionPolicyNotMet
          - subject to bucket's retention policy
          - under active (Temporary|Event-Based) hold
          - locked Retention Policy
      google.framing: .+
    confidence: likely
    title: A retention policy or hold protects the bucket's objects
    explanation: No IAM role overrides it, and a locked policy cannot be shortened or removed.
    fixes:
      - description: Write under a new name, or wait until the period ends.
      - description: >-
          Or remove the hold or an unlocked retention_policy first. The objects that it guards can then be overwritten
          and deleted.
        safety: destructive
    examples:
      - log: |
          Error: googleapi: Error 403: Object 'shop/app.zip' is subject to bucket's retention policy and cannot be deleted, overwritten or archived., retentionPolicyNotMet

            with google_storage_bucket_object.shop,
  - id: requester-pays
    match:
      message: requester pays bucket but no user project
      google.framing: .+
    confidence: likely
    title: The bucket charges its callers, and the request names no project to bill
    explanation: requester_pays applies to {tool}'s own calls too.
    fixes:
      - description: Set user_project_override = true and billing_project in the provider block.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/22452
    examples:
      - log: |
          Error: googleapi: Error 400: Bucket is a requester pays bucket but no user project provided., required

            with google_storage_bucket.shop,
  - id: transfer-agent
    match:
      message: Failed to obtain the location of the (GCS|Google Cloud Storage|source|destination)(?! S3)[\w ()]{0,30} bucket
      google.framing: .+
    confidence: likely
    title: Storage Transfer's service agent has no access to the bucket
    explanation: >-
      The job runs as that agent, whose email the google_storage_transfer_project_service_account data source gives.
    fixes:
      - description: >-
          Grant it roles/storage.legacyBucketReader with roles/storage.objectViewer on the source, and
          roles/storage.legacyBucketWriter on the sink. Depend on the grants.
    examples:
      - log: |
          Error: googleapi: Error 400: Failed to obtain the location of the destination Google Cloud Storage (GCS) bucket., failedPrecondition

            with google_storage_transfer_job.shop,
  - id: class-location
    match:
      message: combination of locationConstraint and storageClass|may not create storageClass \w+ buckets with locationConstraint
      google.framing: .+
    confidence: likely
    title: The bucket's `storage_class` does not suit its `location`
    explanation: >-
      MULTI_REGIONAL needs a multi-region such as EU, and REGIONAL a single region. Modules and defaults often supply
      one of the two.
    fixes:
      - description: Set `storage_class = "STANDARD"`, which suits both, and check that `location` is not a zone.
    references:
      - https://github.com/terraform-google-modules/terraform-google-cloud-storage/issues/155
    examples:
      - log: |
          Error: googleapi: Error 400: The combination of locationConstraint and storageClass you provided is not supported for your project, invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_bucket
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/storage_transfer_job
