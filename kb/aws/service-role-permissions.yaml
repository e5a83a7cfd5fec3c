format: 1
title: The role given to a service lacks a permission
match:
  message: 'InvalidInputException: Not authorized to perform (Describe\w+)'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: codebuild
    when:
      message: 'InvalidInputException: Not authorized to perform (?P<call>Describe\w+)'
    confidence: likely
    title: The CodeBuild project's own role lacks ec2:{call}
    explanation: A project in a VPC uses its service role to make network interfaces.
    fixes:
      - description: >-
          Allow that role the ec2:Describe… calls and to create and delete network interfaces, and make the project
          depend on the policy.
    examples:
      - log: |
          Error: creating CodeBuild Project (app): InvalidInputException: Not authorized to perform DescribeSubnets
  - id: trail-logs
    match:
      message: InvalidCloudWatchLogs(LogGroup|Role)ArnException
    confidence: likely
    title: CloudTrail cannot write to the log group
    explanation: >-
      The group's ARN must end in :*, which the resource's `.arn` has lacked since provider 3; or the role cannot write
      to it.
    fixes:
      - description: >-
          Append ":*" in cloud_watch_logs_group_arn, and allow the role logs:CreateLogStream and logs:PutLogEvents on
          that.
    examples:
      - log: |
          Error: creating CloudTrail Trail (audit): InvalidCloudWatchLogsLogGroupArnException: Check the log group ARN: CloudTrail can't validate it.
  - id: trail-key
    match:
      message: InsufficientEncryptionPolicyException
    confidence: likely
    title: CloudTrail may not use the KMS key or the bucket
    explanation: The key's own policy must allow the service; your IAM permissions do not count.
    fixes:
      - description: >-
          Allow cloudtrail.amazonaws.com kms:GenerateDataKey* and kms:DescribeKey in the key policy, and keep the key in
          the bucket's region.
    examples:
      - log: |
          Error: creating CloudTrail Trail (audit): InsufficientEncryptionPolicyException: Insufficient permissions to access S3 bucket acme-audit or KMS key arn:aws:kms:eu-west-1:111122223333:key/1.
  - id: eks
    match:
      message: provided role doesn.t have the Amazon EKS Managed Policies
    confidence: likely
    title: The role's EKS policies are not attached yet
    explanation: Referring to a role does not wait for its attachments.
    fixes:
      - description: Attach the policies that the message names, and list the attachments in depends_on.
    examples:
      - log: |
          Error: creating EKS Node Group (main:web): InvalidParameterException: The provided role doesn't have the Amazon EKS Managed Policies associated with it.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codebuild_project
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudtrail
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/eks_node_group
