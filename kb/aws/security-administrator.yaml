format: 1
title: A security service's organisation settings need its delegated administrator
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: not-administrator
    match:
      message:
        any:
          - is not an administrator for this organization
          - GuardDuty Organization Configuration.{0,300}(invalid or out-of-range value|delegated administrator account has not been enabled)
    confidence: likely
    title: This account is not, or not yet, the service's delegated administrator
    explanation: >-
      The management account names the administrator; only that account can then set the organisation's configuration,
      in each region.
    fixes:
      - description: >-
          Create the service's organization_admin_account resource from the management account first. Give this resource
          a provider for the administrator account, and depends_on for that delegation.
    references:
      - https://github.com/hashicorp/terraform/issues/30285
    examples:
      - log: |
          Error: updating Security Hub Organization Configuration (111122223333): InvalidAccessException: Account 111122223333 is not an administrator for this organization
  - id: member
    match:
      message: (Security ?Hub|GuardDuty|Macie|Inspector).{0,300}(by a member account|member accounts? (cannot|can.t))
    confidence: likely
    title: A member account cannot manage this; its administrator does
    explanation: Members inherit settings such as finding aggregation from the administrator account.
    fixes:
      - description: >-
          Create the resource only in the administrator account: in members, set its count to 0 or turn off the module's
          option.
    examples:
      - log: |
          Error: creating Security Hub Finding Aggregator: InvalidInputException: A finding aggregator cannot be created by a member account.
  - id: delegated
    match:
      message:
        any:
          - Must be a Security Hub delegated administrator
          - is not currently delegated by AWS FM
          - No default admin could be found
          - not a registered delegated administrator
          - cannot register master account
    confidence: likely
    title: The call must come from the service's delegated administrator, which is a member account
    explanation: No IAM permission helps. The management account names that administrator first, and cannot name itself.
    fixes:
      - description: >-
          Delegate to a member account from the management account. Give this resource a `provider` for that member, and
          depends_on for the delegation.
    examples:
      - log: |
          Error: creating Security Hub Configuration Policy (base): AccessDeniedException: Must be a Security Hub delegated administrator with Central Configuration enabled status code: 400, request id: 5b0e7c1d
references:
  - https://github.com/nozaq/terraform-aws-secure-baseline/issues/254
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/securityhub_organization_configuration
