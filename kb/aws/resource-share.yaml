format: 1
title: A RAM resource share cannot be offered or accepted
match:
  - message: No RAM Resource Share .{0,200}invitation found
  - message: 'UnknownResourceException: Organization\w* .{0,80}could not be found'
causes:
  - id: no-invitation
    when:
      message: invitation found
    confidence: likely
    title: This account has no invitation to accept
    explanation: >-
      Within an organisation that has RAM sharing enabled, shares take effect without one. Otherwise share_arn is empty,
      the accepter runs in the wrong account or region, or it may not list invitations.
    fixes:
      - description: Within such an organisation, remove the aws_ram_resource_share_accepter.
      - description: >-
          Otherwise take share_arn from the aws_ram_principal_association's resource_share_arn, and use a `provider` for
          the receiving account, in the share's region, that may run this.
        commands:
          - aws ram get-resource-share-invitations
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-transit-gateway/issues/93
      - https://github.com/hashicorp/terraform/issues/32068
    examples:
      - log: |
          Error: No RAM Resource Share (arn:aws:ram:eu-west-1:111122223333:resource-share/0a1b) invitation found
  - id: principal
    match:
      message: Principal ID \S+ is malformed
    confidence: likely
    title: '`principal` is not an account ID, or the ARN of an organisation or unit'
    explanation: A bare o-… or ou-… ID is not accepted.
    fixes:
      - description: Pass the organisation's or unit's `.arn`, or a 12-digit account ID in quotes.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/7769
    examples:
      - log: |
          Error: Error associating principal with RAM resource share: InvalidParameterException: Principal ID o-a1b2c3d4e5 is malformed. Verify the ID and try again.
                  status code: 400, request id: 5b0e7c1d
  - id: organisation
    when:
      message: could not be found
    confidence: likely
    title: RAM sharing with the organisation is not enabled, or its ARN is wrong
    explanation: Listing ram.amazonaws.com in aws_service_access_principals does not enable it.
    fixes:
      - description: >-
          Apply aws_ram_sharing_with_organization in the management account first, and take `principal` from the
          organisation's or unit's own `.arn`.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/7769
    examples:
      - log: |
          Error: Error associating principal with RAM resource share: UnknownResourceException: Organization o-a1b2c3d4e5 could not be found.
                  status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ram_resource_share_accepter
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ram_principal_association
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ram_sharing_with_organization
