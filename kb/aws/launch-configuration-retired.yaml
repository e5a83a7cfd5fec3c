format: 1
title: Launch configurations are no longer available
match:
  message: Launch Configuration creation operation is not available in your account
causes:
  - id: retired
    confidence: confirmed
    title: AWS no longer lets this account create launch configurations
    explanation: Launch templates have replaced them.
    fixes:
      - description: >-
          Change it to an aws_launch_template (its user_data must be base64), and use a `launch_template` block in the
          Auto Scaling group.
    references:
      - https://github.com/ine-labs/AWSGoat/issues/71
    examples:
      - log: |
          Error: creating Auto Scaling Launch Configuration (web): operation error Auto Scaling: CreateLaunchConfiguration, https response error StatusCode: 400, RequestID: 1adab3e3-49c2-4121-ad50-ff65216a0de4, api error UnsupportedOperation: The Launch Configuration creation operation is not available in your account. Use launch templates to create configuration templates for your Auto Scaling groups.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/launch_configuration
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/launch_template
