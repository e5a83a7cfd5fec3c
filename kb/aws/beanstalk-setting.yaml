format: 1
title: Elastic Beanstalk rejected a setting
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: network
    when:
      message: 'Configuration validation exception: .{0,300}Namespace: ''aws:ec2:vpc'''
    confidence: likely
    title: The environment's VPC settings are missing or do not fit together
    explanation: >-
      In the aws:ec2:vpc namespace, Subnets and ELBSubnets are comma-separated strings of subnets in VPCId. An
      application load balancer needs two zones.
    fixes:
      - description: >-
          Set VPCId, Subnets and ELBSubnets with join(",", ...); in a module, pass the load balancer's subnets as well
          as the application's.
    references:
      - https://github.com/meteor-up/mup-aws-beanstalk/issues/27
    examples:
      - log: |
          Error: creating Elastic Beanstalk Environment (web): ConfigurationValidationException: Configuration validation exception: Invalid option value: 'null' (Namespace: 'aws:ec2:vpc', OptionName: 'Subnets'): Specify the subnets for the VPC for load balancer type application.
  - id: beanstalk-setting
    match:
      message: 'Configuration validation exception: '
    confidence: likely
    title: Elastic Beanstalk rejected a `setting` block
    explanation: >-
      The namespace and option that it names do not exist on this platform, or the value is wrong. Subnets and groups go
      in one comma-separated string, with VPCId set.
    fixes:
      - description: Correct or remove that setting; Amazon Linux 2 and later dropped several older namespaces.
    references:
      - https://github.com/pulumi/pulumi-aws/issues/3461
    examples:
      - log: |
          Error: creating Elastic Beanstalk Environment (web): ConfigurationValidationException: Configuration validation exception: Invalid option specification (Namespace: 'aws:elasticbeanstalk:container:nodejs', OptionName: 'NodeVersion'): Unknown configuration setting.
                  status code: 400, request id: b41bfa3e-a5d2-4cca-9a40-c2af92a3cf00
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elastic_beanstalk_environment
