format: 1
title: A Glue crawler cannot reach its target
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: target
    match:
      message: Unable to validate existence of s3 target|Glue Crawler.{0,200}S3 bucket does not exist
    confidence: likely
    title: The crawler's S3 target does not exist, or its role cannot read it
    explanation: Glue checks the path with the crawler's role at creation.
    fixes:
      - description: >-
          Build s3_target's path from the bucket resource, allow the role s3:ListBucket and s3:GetObject, and depend on
          that policy.
    examples:
      - log: |
          Error: creating Glue Crawler (orders): InvalidInputException: Unable to validate existence of s3 target s3://acme-orders because: All access to this object has been disabled
  - id: endpoint
    match:
      message: S3 endpoint and NAT validation has failed
    confidence: confirmed
    title: The Glue connection's subnet has no route to S3
    explanation: Glue gives its interfaces no public address, so an internet gateway does not help.
    fixes:
      - description: Add an S3 gateway endpoint or a NAT route to the subnet's route table, and depends_on for it.
    examples:
      - log: |
          Error: creating Glue Dev Endpoint: InvalidInputException: VPC S3 endpoint and NAT validation has failed for subnetId: subnet-0a1b2c3d status code: 400, request id: 5b0e7c1d
references:
  - https://github.com/hashicorp/terraform-provider-aws/pull/30370
