format: 1
title: Transfer Family rejected a server's settings
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: identity
    match:
      message: Must specify IdentityProviderType with IdentityProviderDetails
    confidence: likely
    title: An identity provider setting is given, but the server manages its own users
    explanation: >-
      `url` is not the server's address: like invocation_role, function and directory_id, it belongs to an external
      identity provider.
    fixes:
      - description: Remove those arguments, or set the matching identity_provider_type.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/19923
    examples:
      - log: |
          Error: creating Transfer Server: InvalidRequestException: Must specify IdentityProviderType with IdentityProviderDetails
  - id: public
    match:
      message: 'Invalid server type: PUBLIC'
    confidence: likely
    title: This region has no public Transfer endpoints
    explanation: PUBLIC is the default endpoint_type, and GovCloud lacks it.
    fixes:
      - description: Set endpoint_type = "VPC", with endpoint_details.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/pull/20851
    examples:
      - log: |
          Error: creating Transfer Server: InvalidRequestException: Invalid server type: PUBLIC
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/transfer_server
