format: 1
title: A feature is not offered in this region or zone
rank: family
overrides:
  - aws/invalid-value
  - aws/busy
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: zone
    match:
      message:
        any:
          - not (available|supported) in (the )?availability zone
          - does not support the availability zone
          - AZ \S+ is not currently supported
          - Availability zones .{1,120} are unavailable
          - no subnets exist in Availability Zones with sufficient capacity
      aws.code: '[\w.]+'
    confidence: likely
    title: The service or instance class is not offered in one of the chosen availability zones
    explanation: >-
      [[AWS says: "{aws.reason}" ]]Zone names map to different sites in each account, so the same list can work in
      another one.
    fixes:
      - description: >-
          Leave out the subnet or zone that it names, or add subnets in other zones; a list of all zones includes old
          and Local Zones.
      - description: Keep only subnets in the `availability_zones` of the aws_vpc_endpoint_service data source.
        when:
          message: endpoint service
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/462
    examples:
      - log: |
          Error: Error creating VPC Endpoint: InvalidParameter: The VPC endpoint service com.amazonaws.us-east-1.email-smtp does not support the availability zone of the subnet: subnet-0a1b2c3d.
        says: [aws_vpc_endpoint_service]
      - log: |
          Error: creating EC2 Transit Gateway VPC Attachment: IncorrectState: Transit Gateway is not available in availability zone us-west-2d (subnet subnet-0a1b2c3d). status code: 400, request id: 5b0e7c1d
  - id: region
    match:
      message:
        any:
          - (not|n.t) (currently |yet )?(supported|available|enabled) (for|in) (this |the |your )?(current |requested |specified )?(AWS )?(region|partition)
          - in an unsupported region
          - can.t use .{1,60} in this region
          - only available in the \S+ Region
      aws.code: '[\w.]+'
    confidence: possible
    title: This region does not offer a feature that the {aws.kind|request} uses
    explanation: '[[AWS says: "{aws.reason}" ]]GovCloud, China and newer regions get features later.'
    fixes:
      - description: >-
          Remove that argument or resource, or use a provider in a region that has it. If you do not set it, the
          provider or module sends it by default: upgrade that.
    examples:
      - log: |
          Error: creating Kinesis Firehose Delivery Stream (events): InvalidArgumentException: Firehose record format conversion is not available in the current region. status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/data-sources/vpc_endpoint_service
