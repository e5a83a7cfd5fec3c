format: 1
title: The state in S3 does not match its checksum in DynamoDB
unmarked: true
match:
  message: state data in S3 does not have the expected content
capture:
  - '(?:Calculated checksum|following value): (?P<digest>[0-9a-f]{32})'
place:
  block: backend
causes:
  - id: stale-digest
    confidence: likely
    title: The checksum (Digest) in the DynamoDB lock table is not that of the state in S3
    explanation: >-
      The state object was restored, replaced or deleted by hand, or a run without the lock table wrote it. Waiting
      helps only just after a write.
    fixes:
      - description: >-
          Once you know that the object in S3 is the state you want, delete the item whose LockID is BUCKET/KEY-md5,
          or set its Digest[[ to {digest}]].
        safety: destructive
    examples:
      - log: |
          Error: Error refreshing state: state data in S3 does not have the expected content.

          Calculated checksum: 0cc175b9c0f1b6a831c399e269772661
references:
  - https://opentofu.org/docs/language/settings/backends/s3/
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/backend/remote-state/s3/client.go
