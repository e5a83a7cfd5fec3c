format: 1
title: The S3 backend rejects its KMS key
match:
  - message: Invalid KMS Key (ARN|ID)\b.{0,40}Value must be a valid KMS Key
place:
  block: backend
causes:
  - id: not-a-key
    confidence: likely
    title: The backend's `kms_key_id` is not a key ID or ARN that this release accepts
    explanation: Terraform 1.6.0 refused aliases by mistake, which 1.6.1 mended.
    fixes:
      - description: Give the full ARN of the key, or upgrade Terraform.
    examples:
      - log: |
          Error: Invalid KMS Key ARN

          Value must be a valid KMS Key ARN, got "arn:aws:kms:eu-west-2:111122223333:alias/state"
references:
  - https://developer.hashicorp.com/terraform/language/backend/s3
  - https://github.com/hashicorp/terraform/blob/v1.6.1/CHANGELOG.md
