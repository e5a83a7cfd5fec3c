format: 1
title: SES may not write to the bucket
match:
  message: 'InvalidS3Configuration(Exception)?: Could not write to bucket'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: ses-bucket
    confidence: likely
    title: SES may not write to the bucket
    explanation: It tests that when the rule is made.
    fixes:
      - description: >-
          Allow s3:PutObject to ses.amazonaws.com in the bucket policy, and make the rule depend on that policy.
    references:
      - https://github.com/arithmetric/aws-lambda-ses-forwarder/pull/38
    examples:
      - log: |
          Error: creating SES Receipt Rule (inbox): InvalidS3Configuration: Could not write to bucket: acme-mail
                  status code: 400, request id: 42c7829c-1918-4e8c-95df-479a197bfd3c
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ses_receipt_rule
examples:
  - log: |
      Error: creating SES Receipt Rule (inbox): InvalidS3ConfigurationException: No such bucket: acme-mail
    cause: null
