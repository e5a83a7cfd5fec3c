format: 1
title: An instance stopped at launch because of its KMS key
match:
  message: 'Client\.InternalError: Client error on launch|Client\.InvalidKMSKey\.InvalidState'
causes:
  - id: key-access
    confidence: likely
    title: The instance could not use the KMS key of its encrypted EBS volume
    explanation: >-
      Whoever launches it must be allowed to use the key, which may be the account's default EBS key or that of a shared
      AMI. For Auto Scaling and EKS nodes that is the role AWSServiceRoleForAutoScaling.
    fixes:
      - description: >-
          Check that the key is enabled, and allow that principal kms:CreateGrant, Decrypt, DescribeKey,
          GenerateDataKey* and ReEncrypt* in the key policy.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/21006
      - https://github.com/aws-samples/aws-service-catalog-reference-architectures/issues/103
    examples:
      - log: |
          Error: waiting for EC2 Instance (i-0a1b2c3d) create: unexpected state 'shutting-down', wanted target 'running'. last error: Client.InternalError: Client error on launch
references:
  - https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/troubleshooting-launch.html
