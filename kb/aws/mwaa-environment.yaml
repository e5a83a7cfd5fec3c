format: 1
title: An MWAA environment's bucket, role or network is not ready
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: bucket
    match:
      message:
        any:
          - Unable to check PublicAccessBlock configuration for the
          - does not have BlockPublicAccess set for s3 bucket
          - Provided role does not have sufficient permissions for s3 location
    confidence: likely
    title: MWAA cannot confirm that the DAG bucket is private and readable
    explanation: It checks with the execution role, whose policy may be missing or not yet attached.
    fixes:
      - description: >-
          Give the bucket an aws_s3_bucket_public_access_block with all four flags true. Allow the role to read the
          bucket, and s3:GetAccountPublicAccessBlock, and add depends_on for both.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/pull/16616
    examples:
      - log: |
          Error: creating MWAA Environment (etl): ValidationException: Unable to check PublicAccessBlock configuration for the bucket acme-dags: The public access block configuration was not found
  - id: start
    match:
      message: MWAA.{0,250}INCORRECT_CONFIGURATION
    confidence: likely
    title: 'Airflow could not start: its network or execution role is incomplete'
    explanation: >-
      It needs two private subnets with a NAT gateway or VPC endpoints, a security group that allows traffic from
      itself, and a role that may use logs, SQS, KMS and the bucket.
    fixes:
      - description: Check those, then run again; the failed environment is replaced.
    references:
      - https://github.com/LBHackney-IT/Data-Platform/pull/1764
    examples:
      - log: |
          Error: waiting for MWAA Environment (etl) create: unexpected state 'CREATE_FAILED', wanted target 'AVAILABLE'. last error: INCORRECT_CONFIGURATION: You may need to check the execution role permissions policy for your environment
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mwaa_environment
