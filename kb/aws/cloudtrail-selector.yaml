format: 1
title: CloudTrail rejected a trail's event selector
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: values
    match:
      message: Value (?P<value>\S+) for DataResources\.Values is invalid
    confidence: confirmed
    title: '`{value}` is not a prefix that an event selector takes'
    explanation: The values are ARN prefixes, with no wildcards.
    fixes:
      - description: >-
          For one bucket, write its ARN with a slash at the end. For all buckets or all functions, write arn:aws:s3 or
          arn:aws:lambda.
    examples:
      - log: |
          Error: setting CloudTrail Trail (audit) event selectors: InvalidEventSelectorsException: Value arn:aws:s3:::acme-data for DataResources.Values is invalid.
references:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4043
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudtrail
  - https://github.com/aws/aws-cdk/issues/3450
