format: 1
title: An Elastic Beanstalk environment did not become ready
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: instance-profile
    match:
      message: Environment must have instance profile|instance profile \S+ associated with the environment does not exist
    confidence: confirmed
    title: The environment has no instance profile that exists
    explanation: Elastic Beanstalk's API does not create one, not even aws-elasticbeanstalk-ec2-role.
    fixes:
      - description: >-
          Create an aws_iam_instance_profile whose role has AWSElasticBeanstalkWebTier, and name it in a `setting` with
          namespace aws:autoscaling:launchconfiguration and name IamInstanceProfile.
    examples:
      - log: |
          Error: waiting for Elastic Beanstalk Environment (e-a1b2c3d4e5) create: Environment must have instance profile associated with it.
  - id: events
    match:
      message: waiting for Elastic Beanstalk Environment \S+ (to become ready|create|update)
    confidence: possible
    title: The environment failed inside Elastic Beanstalk
    explanation: >-
      The earliest error among its events has the reason. Usual ones: instances with no route to the internet, a missing
      instance profile or service role, a wrong `setting`, or an application that does not start.
    fixes:
      - description: Read the events, and mend what the first error names.
        commands:
          - aws elasticbeanstalk describe-events --severity WARN --environment-id {aws.name|ENVIRONMENT_ID}
      - description: If it was only slow, raise wait_for_ready_timeout.
        when:
          message: timeout while
    references:
      - https://github.com/hashicorp/terraform/issues/10667
    examples:
      - log: |
          Error waiting for Elastic Beanstalk Environment (e-a1b2c3d4e5) to become ready: unexpected state 'Terminated', wanted target 'Ready'. last error: %!s(<nil>)
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elastic_beanstalk_environment
