format: 1
title: A security group's name was given where its ID belongs
match:
  - message: for parameter groupId is invalid\. The value cannot be empty
  - message: 'Invalid id: "[^"]*" \(expecting "sg-'
  - message: You may only modify the groupSet attribute for VPC instances
causes:
  - id: not-an-id
    confidence: likely
    title: A security group is given by name, or as an empty string, where its ID is needed
    explanation: >-
      `vpc_security_group_ids`, and rules inside a VPC, take IDs (sg-...). EC2 reads anything else, such as a name or a
      reference in quotes, as no ID at all. A name in `security_groups` that matches no group in the default VPC gives
      the same error.
    fixes:
      - description: Pass aws_security_group.NAME.id, without quotes. Address ranges belong in cidr_blocks.
      - description: >-
          The instance is outside any VPC, as on an EC2-Classic account: set subnet_id, and vpc_id on its groups.
        when:
          message: groupSet attribute
    references:
      - https://github.com/iamgini/terraform-iac-usecases/issues/1
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterValue: Value () for parameter groupId is invalid. The value cannot be empty
                  status code: 400, request id: f727935d-de74-4f04-84db-d04d4c1c5589
      - log: |
          Error: operation error EC2: AuthorizeSecurityGroupIngress, https response error StatusCode: 400, RequestID: 1f0c, api error InvalidGroupId.Malformed: Invalid id: "web" (expecting "sg-...")
      - log: |
          Error: InvalidParameterCombination: You may only modify the groupSet attribute for VPC instances
references:
  - https://github.com/brikis98/terraform-up-and-running-code/issues/1
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/instance
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/security_group
