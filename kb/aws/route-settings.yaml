format: 1
title: A route or rule has no usable target, or was not read back
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: read-back
    match:
      message: Error finding route after creating it
    confidence: likely
    title: AWS did not show the new route in time
    explanation: >-
      EC2 is eventually consistent. The route usually exists, so the next apply fails with RouteAlreadyExists.
    fixes:
      - description: >-
          Upgrade the provider, raise the route's create timeout, and import the route as ROUTETABLEID_DESTINATION.
    examples:
      - log: |
          Error: Error finding route after creating it: Unable to find matching route for Route Table (rtb-0a1b2c3d) and destination CIDR block (0.0.0.0/0).
  - id: target
    match:
      message:
        any:
          - more than 1 target specified\. Only 1 of
          - A valid target type is missing
          - route target attribute not specified
          - request must contain exactly one of gatewayId
    confidence: likely
    title: A route needs exactly one target
    explanation: >-
      An empty string counts as none. After an import or a change of target, the state may also hold an old one.
    fixes:
      - description: Set one of gateway_id, nat_gateway_id and the like, and make the others null.
    examples:
      - log: |
          Error: creating route: MissingParameter: The request must contain exactly one of gatewayId, natGatewayId, networkInterfaceId, vpcPeeringConnectionId or instanceId
                  status code: 400, request id: 9ce6005a-c8ac-407e-9c64-1b51c66a4626
      - log: |
          Error: route target attribute not specified

            with aws_route.this,
            on main.tf line 1, in resource "aws_route" "this":
             1: resource "aws_route" "this" {
  - id: source
    match:
      message: must be set to create an AWS Security Group Rule
    confidence: likely
    title: The security group rule has no source
    explanation: Its list of CIDR blocks is empty or unset.
    fixes:
      - description: >-
          Give it cidr_blocks, source_security_group_id, prefix_list_ids or self (ingress_cidr_blocks in the security
          group module), or skip the rule with count.
    examples:
      - log: |
          Error: One of ['cidr_blocks', 'ipv6_cidr_blocks', 'self', 'source_security_group_id', 'prefix_list_ids'] must be set to create an AWS Security Group Rule
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/route
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group_rule
