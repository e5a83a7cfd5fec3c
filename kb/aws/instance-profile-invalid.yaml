format: 1
title: EC2 does not find the instance profile
match:
  message: Invalid IAM Instance Profile|Invalid IamInstanceProfile
causes:
  - id: not-a-profile
    confidence: likely
    title: The value is not the name of an existing instance profile
    explanation: >-
      EC2 needs an instance profile that wraps the role, not the role's name, and `iam_instance_profile` on aws_instance
      takes a name, not an ARN. A brand-new profile also needs some seconds to propagate.
    fixes:
      - description: Create an aws_iam_instance_profile and pass its `.name`. If you already do, run again.
    examples:
      - log: |
          Error: creating EC2 Instance: InvalidParameterValue: Value (web-role) for parameter iamInstanceProfile.name is invalid. Invalid IAM Instance Profile name
                  status code: 400, request id: 4b10173a-f7cf-43cb-ab0c-e947f8e6c869
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_instance_profile
  - https://docs.aws.amazon.com/IAM/latest/UserGuide/troubleshoot_iam-ec2.html
