format: 1
title: An S3 emulator is addressed by bucket host name
match:
  message:
    - lookup (?P<host>[\w.-]{3,63}\.(localhost|localstack|minio))\b.{0,60}(no such host|server misbehaving)
    - S3|bucket
causes:
  - id: virtual-host
    confidence: likely
    title: The provider puts the bucket in the host name, which your S3 endpoint cannot resolve
    explanation: AWS serves each bucket under its own host name. LocalStack and MinIO have no DNS record for {host}.
    fixes:
      - description: >-
          Put the bucket in the path instead (s3_force_path_style before provider 4; use_path_style in the backend).
        hcl: |
          s3_use_path_style = true
    examples:
      - log: |
          Error: creating S3 Bucket (assets): operation error S3: CreateBucket, https response error StatusCode: 0, RequestID: , HostID: , request send failed, Put "http://assets.localhost:4566/": dial tcp: lookup assets.localhost: no such host
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/custom-service-endpoints
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs
