format: 1
title: An argument holds the ID of another kind of object
match:
  - message:
      - 'subnet(?: ID)?s?:? ''?\[?((?:vpc-|sg-|rtb-|arn:|\d+\.\d+\.)[^\s''\]]*).{0,20}(does not exist|was not found)'
      - Invalid\w*Subnet|ValidationError
  - message: subnet ID '([a-z]{2}-[a-z]+-\d[a-z]?)' does not exist
  - message: (ID|group|id:) ['"]((aws_\w+|var|module|data|local)\.[\w.\[\]*-]+)['"] (does not exist|\(expecting)
    aws.code: '[\w.]*NotFound|ValidationError'
  - message: (ID|group|Invalid id:) ['"]((subnet|sg)-\w+, ?(subnet|sg)-[^'"]*)['"]
  - message:
      - gateway ID '((nat|tgw|pcx|eigw)-\w+)' does not exist
      - InvalidGatewayID
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: subnet
    when:
      message:
        - 'subnet(?: ID)?s?:? ''?\[?(?P<value>(?:vpc-|sg-|rtb-|arn:|\d+\.\d+\.)[^\s''\]]*).{0,20}(does not exist|was not found)'
        - Invalid\w*Subnet|ValidationError
    confidence: likely
    title: '`{value}` was given where a subnet ID belongs'
    explanation: >-
      Arguments such as subnet_ids, subnets and vpc_zone_identifier take subnet-… IDs. A data source that lists subnets
      has them in `.ids`; its `.id` is the VPC or the region.
    fixes:
      - description: Pass the subnets' IDs, such as data.aws_subnets.NAME.ids or aws_subnet.NAME[*].id.
    examples:
      - log: |
          Error: creating Auto Scaling Group (web): ValidationError: The subnet ID 'vpc-0a1b2c3d' does not exist
                  status code: 400, request id: f8ae0fcd-0366-4a5a-b703-c6147fcf697b
  - id: region
    when:
      message: subnet ID '(?P<value>[a-z]{2}-[a-z]+-\d[a-z]?)' does not exist
    confidence: likely
    title: '`{value}` is a region or zone, not a subnet ID'
    explanation: The `.id` of an aws_subnets data source is its region; the subnets are in `.ids`.
    fixes:
      - description: Pass subnet IDs, such as data.aws_subnets.NAME.ids.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidSubnetID.NotFound: The subnet ID 'eu-west-1' does not exist
                  status code: 400, request id: 4ebe158a-6454-4a60-9995-cd64284c0a5f
  - id: quoted
    when:
      message: (ID|group|id:) ['"](?P<value>(aws_\w+|var|module|data|local)\.[\w.\[\]*-]+)['"] (does not exist|\(expecting)
      aws.code: '[\w.]*NotFound|ValidationError'
    confidence: confirmed
    title: The reference `{value}` is in quotes, so AWS got it as text
    explanation: Terraform only evaluates a reference outside quotes, or inside ${ }.
    fixes:
      - description: Remove the quotes, and end the reference in `.id` if it names a resource.
    references:
      - https://github.com/cloudnloud/weekly-cloud-engineer-interview-program/issues/14
    examples:
      - log: |
          Error: creating EC2 Subnet: InvalidVpcID.NotFound: The vpc ID 'aws_vpc.main' does not exist
                  status code: 400, request id: c1f81c84-4cc1-409c-84de-3e4b84cf9a6e
  - id: joined
    when:
      message: (ID|group|Invalid id:) ['"](?P<value>(subnet|sg)-\w+, ?(subnet|sg)-[^'"]*)['"]
    confidence: confirmed
    title: Several IDs were sent as one string
    explanation: AWS looked for a single object called `{value}`.
    fixes:
      - description: 'Pass a list with one ID in each element: drop the join(), or use split(",", …).'
    references:
      - https://github.com/hashicorp/terraform/issues/16673
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a1b2c3d,subnet-1a1b2c3d' does not exist
                  status code: 400, request id: a432caed-7b10-48ff-83fb-a308d8b415e7
      - log: |
          Error: Error authorizing security group ingress rules: InvalidGroupId.Malformed: Invalid id: "sg-0a1b2c3d, sg-1a1b2c3d"
  - id: nat-gateway
    when:
      message:
        - gateway ID '(?P<value>(nat|tgw|pcx|eigw)-\w+)' does not exist
        - InvalidGatewayID
    confidence: confirmed
    title: '`gateway_id` holds `{value}`, which is not an internet gateway'
    explanation: Each kind of route target has its own argument.
    fixes:
      - description: Use nat_gateway_id, transit_gateway_id, vpc_peering_connection_id or egress_only_gateway_id.
    examples:
      - log: |
          Error: creating Route: InvalidGatewayID.NotFound: The gateway ID 'pcx-0a1b2c3d' does not exist
                  status code: 400, request id: 3c0326dd-3cec-49c3-b57f-858d2b34214d
references:
  - https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/data-sources/subnets
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route
