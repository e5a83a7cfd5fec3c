format: 1
title: A bucket's lifecycle rules never read back as written
unmarked: true
match:
  message:
    - Lifecycle Configuration
    - timeout while waiting
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: never-equal
    confidence: likely
    title: The bucket's lifecycle rules never read back the way they were sent
    explanation: >-
      The provider polls until they are equal. They never are when two resources write rules to one bucket, or when an
      S3-compatible store leaves out fields that newer providers compare.
    fixes:
      - description: >-
          Put all of the bucket's rules in one aws_s3_bucket_lifecycle_configuration, each with a `filter`. For a store
          that is not AWS, pin a provider release that worked.
    examples:
      - log: |
          Error: waiting for S3 Lifecycle Configuration for bucket (acme-logs) to reach expected rules status after update: timeout while waiting for state to become 'READY' (last state: 'NOT_READY', timeout: 3m0s)
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/s3_bucket_lifecycle_configuration
