format: 1
title: AWS Config is not set up yet
match:
  message: NoAvailable(ConfigurationRecorder|DeliveryChannel)Exception
causes:
  - id: function
    match:
      message: The AWS Lambda function \S+ cannot be invoked
    confidence: likely
    title: AWS Config may not invoke the rule's function
    explanation: It tests that when the rule is saved.
    fixes:
      - description: Add an aws_lambda_permission for config.amazonaws.com, and depends_on for it to the rule.
    examples:
      - log: |
          Error: putting Config Rule (tags): InsufficientPermissionsException: The AWS Lambda function arn:aws:lambda:eu-west-1:111122223333:function:tags cannot be invoked. Check the specified function ARN, and check the function's permissions status code: 400, request id: 5b0e7c1d
  - id: running
    match:
      message: Failed to delete last specified delivery channel
    confidence: confirmed
    title: The configuration recorder is still running
    explanation: AWS Config keeps its last delivery channel until recording stops.
    fixes:
      - description: If recording may end, stop it and run again.
        commands:
          - aws configservice stop-configuration-recorder --configuration-recorder-name NAME
        safety: destructive
      - description: Give aws_config_configuration_recorder_status a depends_on for the channel, so that it goes first.
    examples:
      - log: |
          Error: deleting Config Delivery Channel (main): LastDeliveryChannelDeleteFailedException: Failed to delete last specified delivery channel with name 'main', because there is a running configuration recorder. status code: 400, request id: 5b0e7c1d
  - id: order
    when:
      message: NoAvailable
    confidence: likely
    title: AWS Config's recorder or delivery channel does not exist yet in this region
    explanation: >-
      They must come in order: recorder, delivery channel, recorder status. Rules need the recorder too, and none of
      these refers to the one before.
    fixes:
      - description: Create an aws_config_configuration_recorder, and chain the others to it with depends_on.
    examples:
      - log: |
          Error: putting ConfigService Delivery Channel (main): operation error Config Service: PutDeliveryChannel, https response error StatusCode: 400, RequestID: 66cd9595-dfdd-489c-82af-60d6d14716d8, NoAvailableConfigurationRecorderException: Configuration recorder is not available to put delivery channel.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/config_delivery_channel
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/config_config_rule
