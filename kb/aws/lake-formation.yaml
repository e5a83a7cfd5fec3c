format: 1
title: Lake Formation refused the call
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: lake-formation
    match:
      message: Insufficient Lake Formation permission
    confidence: confirmed
    title: Lake Formation, not IAM, refused the call
    explanation: Its grants apply on top of IAM, even for administrators.
    fixes:
      - description: >-
          Grant the caller that permission with aws_lakeformation_permissions, or add it to the data lake's admins.
      - description: >-
          Here the caller is the role that you gave the service: grant it to that role, and add depends_on for the
          grant.
        when:
          message: ensure that the role
    references:
      - https://github.com/hashicorp/terraform-provider-aws/pull/49953
      - https://github.com/hashicorp/terraform-provider-aws/pull/17254
    examples:
      - log: |
          Error: reading Glue Catalog Database (sales): AccessDeniedException: Insufficient Lake Formation permission(s) on sales
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lakeformation_permissions
