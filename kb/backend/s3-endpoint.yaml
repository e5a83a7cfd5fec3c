format: 1
title: An endpoint of the S3 backend is not a URL
unmarked: true
match:
  - message: must be a valid URL containing at least a scheme and hostname
causes:
  - id: no-scheme
    confidence: likely
    title: The S3 backend endpoint lacks https://
    explanation: Terraform 1.6.0 refuses a bare host name. From 1.6.1 the S3, DynamoDB, IAM and STS endpoints accept one again.
    fixes:
      - description: Put https:// before it, as in `endpoints = { s3 = "https://HOST" }`, and run init -reconfigure.
    examples:
      - log: |
          Error: Invalid Value

          The value must be a valid URL containing at least a scheme and hostname. Had "s3.example.com"
references:
  - https://developer.hashicorp.com/terraform/language/backend/s3
  - https://github.com/hashicorp/terraform/issues/33981
  - https://github.com/hashicorp/terraform/blob/v1.6.1/CHANGELOG.md
