format: 1
title: IAM Identity Center could not provision a permission set
match:
  - message: 'SSO (Permission Set|Account Assignment).{0,400}unexpected state ''FAILED''.{0,60}last error: (%!s|<nil>)'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: failed
    confidence: possible
    title: Identity Center could not create or update the permission set's role in an account
    explanation: >-
      This provider release hides the reason. Usually a customer-managed policy is missing from that account, the inline
      policy is invalid, or an IAM quota is reached. In the management account, the caller also needs IAM permissions of
      its own.
    fixes:
      - description: >-
          Create each customer-managed policy in every assigned account first, check the inline policy, and keep within
          the quota of attached policies.
      - description: Read the failure reason, or upgrade the provider to see it.
        commands:
          - aws sso-admin list-permission-set-provisioning-status --instance-arn INSTANCE_ARN --filter Status=FAILED
          - aws sso-admin describe-permission-set-provisioning-status --instance-arn INSTANCE_ARN --provision-permission-set-request-id ID
    references:
      - https://github.com/aws-samples/aws-iam-identity-center-pipeline/issues/5
      - https://github.com/hashicorp/terraform-provider-aws/issues/31456
    examples:
      - log: |
          Error: error waiting for SSO Permission Set (arn:aws:sso:::permissionSet/ssoins-1/ps-1) to provision: unexpected state 'FAILED', wanted target 'SUCCEEDED'. last error: %!s(<nil>)
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssoadmin_account_assignment
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ssoadmin_customer_managed_policy_attachment
