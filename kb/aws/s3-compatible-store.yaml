format: 1
title: An S3-compatible store answers differently from S3
match:
  - message: NoSuchTagSetError|NO_SUCH_BUCKET_TAGSET
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: no-tags
    confidence: likely
    title: The store reports "no tags" with a code that this provider release does not know
    explanation: >-
      The bucket itself is fine. Ceph, Cloudian and the like differ from S3 here, and the provider supports them only
      loosely.
    fixes:
      - description: >-
          Upgrade the provider or pin the last release that worked, or use the store's own provider. Giving the bucket
          one tag by hand also avoids the reply.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/40831
      - https://github.com/hashicorp/terraform-provider-aws/issues/36714
    examples:
      - log: |
          Error: listing tags for S3 (Simple Storage) Bucket (assets): operation error S3: GetBucketTagging, https response error StatusCode: 404, RequestID: tx01, HostID: a-default, api error NoSuchTagSetError: UnknownError
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/custom-service-endpoints
