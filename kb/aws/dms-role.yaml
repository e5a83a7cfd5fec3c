format: 1
title: DMS lacks its account-wide role
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: dms-role
    match:
      message: dms-(vpc|cloudwatch-logs)-role is not configured properly
    confidence: likely
    title: DMS's account-wide role is missing or too new
    explanation: >-
      DMS looks for a role with exactly that name, so a prefix or another name will not do. It must trust
      dms.amazonaws.com and have AmazonDMSVPCManagementRole (AmazonDMSCloudWatchLogsRole for the logs role).
    fixes:
      - description: Create it and add depends_on for its policy attachment. If it was just created, run again.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/32824
    examples:
      - log: |
          Error: creating DMS Replication Subnet Group (main): AccessDeniedFault: The IAM Role arn:aws:iam::111122223333:role/dms-vpc-role is not configured properly.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/dms_replication_instance
