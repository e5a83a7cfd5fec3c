format: 1
title: An Elastic IP address cannot be associated
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: domain
    match:
      message: must specify an allocation id when mapping an address to a VPC instance
    confidence: likely
    title: The address was not allocated for use in a VPC
    explanation: >-
      Accounts that had EC2-Classic allocate classic addresses by default, and a VPC address is associated by its
      allocation ID.
    fixes:
      - description: >-
          Set domain = "vpc" (vpc = true before provider 5) on aws_eip; on aws_eip_association use allocation_id, not
          public_ip.
    examples:
      - log: |
          Error: Failure associating EIP: InvalidParameterCombination: You must specify an allocation id when mapping an address to a VPC instance
                  status code: 400, request id: 935b6473-4faa-48a6-a04b-17753d7631fd
  - id: pending
    match:
      message: The pending[\w-]* instance (to which \S+ is attached|\S+) is not in a valid state
    confidence: likely
    title: The address was associated while its instance was still starting
    explanation: >-
      It refers only to the network interface or to a Spot request, so nothing made it wait for a running instance.
    fixes:
      - description: Run again. To prevent it, add the aws_instance to depends_on of the aws_eip or its association.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/21228
    examples:
      - log: |
          Error: associating EC2 EIP: IncorrectInstanceState: The pending-instance-creation instance to which 'eni-0a1b2c3d' is attached is not in a valid state for this operation
                  status code: 400, request id: 23c23ae9-f1a2-4475-b2a0-af69e876670a
references:
  - https://github.com/splunk/attack_range/issues/263
  - https://github.com/hashicorp/terraform-provider-aws/issues/6189
