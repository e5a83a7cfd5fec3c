format: 1
title: A VPC endpoint's service, type or private DNS does not fit
match:
  - message: The Vpc Endpoint Service \S+ does not exist
  - message: Endpoint type \(\w+\) does not match available service types
  - message: private-dns-enabled cannot be set because there is already a conflicting DNS domain
causes:
  - id: service
    when:
      message: Endpoint Service \S+ does not exist
    confidence: likely
    title: This region and account have no endpoint service of that `service_name`
    explanation: >-
      The name holds a region, which must be the provider's. A service of another account also looks absent until its
      owner allows yours.
    fixes:
      - description: Use a name from this list, or ask the owner to allow your account.
        commands:
          - aws ec2 describe-vpc-endpoint-services --query ServiceNames
    examples:
      - log: |
          Error: creating EC2 VPC Endpoint (com.amazonaws.us-east-1.s3): InvalidServiceName: The Vpc Endpoint Service 'com.amazonaws.us-east-1.s3' does not exist
            status code: 400, request id: 3f0c9d52-6b1e-4a77-9c40-2d8e5b7a1f63
  - id: type
    when:
      message: Endpoint type
    confidence: likely
    title: The service does not offer this `vpc_endpoint_type`
    explanation: >-
      The default is Gateway, which only S3 and DynamoDB have, and only when service_name holds the provider's own
      region.
    fixes:
      - description: >-
          For S3 or DynamoDB, correct the region in service_name. Otherwise set the type that the error lists; an
          Interface endpoint takes subnet_ids and security_group_ids.
    examples:
      - log: |
          Error: creating EC2 VPC Endpoint (com.amazonaws.eu-west-1.ssm): InvalidParameter: Endpoint type (Gateway) does not match available service types ([Interface]).
            status code: 400, request id: 3f0c9d52-6b1e-4a77-9c40-2d8e5b7a1f63
  - id: private-dns
    when:
      message: conflicting DNS domain
    confidence: likely
    title: The VPC already has an endpoint with private DNS for this service
    explanation: >-
      Only one can own the name. A private hosted zone of that name, or an endpoint that is still being deleted,
      blocks it too.
    fixes:
      - description: >-
          Use or import the existing endpoint, or set private_dns_enabled = false. One endpoint can span several
          subnets.
    examples:
      - log: |
          Error: creating EC2 VPC Endpoint (com.amazonaws.eu-west-1.ssm): InvalidParameter: private-dns-enabled cannot be set because there is already a conflicting DNS domain for ssm.eu-west-1.amazonaws.com in the VPC vpc-0a1b2c3d
            status code: 400, request id: 3f0c9d52-6b1e-4a77-9c40-2d8e5b7a1f63
  - id: gateway-first
    match:
      message: To set PrivateDnsOnlyForInboundResolverEndpoint to true
    confidence: confirmed
    title: Private DNS for this interface endpoint needs a gateway endpoint in the VPC
    explanation: >-
      By default it serves only inbound Resolver queries, and leaves traffic inside the VPC to a gateway endpoint.
    fixes:
      - description: >-
          Set private_dns_only_for_inbound_resolver_endpoint = false in dns_options, or create the Gateway endpoint
          first, with depends_on.
    examples:
      - log: |
          Error: creating EC2 VPC Endpoint (com.amazonaws.eu-west-1.s3): InvalidParameter: To set PrivateDnsOnlyForInboundResolverEndpoint to true, the VPC vpc-0a1b2c3d must have a Gateway endpoint for the service. status code: 400, request id: 5b0e7c1d
  - id: no-dns-name
    match:
      message: Private DNS can.t be enabled because the service
    confidence: likely
    title: The service has no private DNS name, or has not verified it or accepted the connection
    explanation: Modules often turn private DNS on for every endpoint.
    fixes:
      - description: >-
          Set private_dns_enabled = false; for your own service, turn it on after the name is verified and the
          connection accepted.
    examples:
      - log: |
          Error: creating EC2 VPC Endpoint (com.amazonaws.eu-west-1.dynamodb): InvalidParameter: Private DNS can't be enabled because the service com.amazonaws.eu-west-1.dynamodb does not provide a private DNS name. status code: 400, request id: 5b0e7c1d
  - id: policy
    match:
      message: only supports the full-access endpoint policy
    confidence: confirmed
    title: This service takes no endpoint `policy`
    explanation: Only some services do.
    fixes:
      - description: Remove policy (null in a module) for this endpoint.
    examples:
      - log: |
          Error: creating EC2 VPC Endpoint (com.amazonaws.eu-west-1.email-smtp): InvalidParameter: Service com.amazonaws.eu-west-1.email-smtp only supports the full-access endpoint policy. status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc_endpoint
