format: 1
title: A one-time Spot instance cannot be stopped
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: one-time
    match:
      message: can.t stop the Spot Instance
    confidence: confirmed
    title: The change needs a stop, which a one-time Spot instance does not allow
    explanation: Changing user_data or instance_type stops and starts the instance.
    fixes:
      - description: Undo the change, or for future instances use a persistent request with the stop behaviour.
      - description: >-
          If nothing on its disks is needed, replace the instance (user_data_replace_on_change = true, or -replace).
        safety: destructive
    references:
      - https://github.com/cloud-custodian/cloud-custodian/issues/8003
    examples:
      - log: |
          Error: stopping EC2 Instance (i-0a1b2c3d): UnsupportedOperation: You can't stop the Spot Instance 'i-0a1b2c3d' because it is associated with a one-time Spot Instance request.
                  status code: 400, request id: 954e5363-0e28-4609-aa16-285325baec52
  - id: request
    match:
      message: request with type 'one-time' is not supported when instanceInterruptionBehavior
    confidence: confirmed
    title: A one-time Spot request cannot stop or hibernate its instance
    explanation: Only a persistent request can start it again.
    fixes:
      - description: Set the request type to "persistent", or the interruption behaviour to "terminate".
    references:
      - https://github.com/harmony-one/harmony-ops/issues/285
    examples:
      - log: |
          Error: Error requesting spot instances: InvalidParameterCombination: The request with type 'one-time' is not supported when instanceInterruptionBehavior is set to 'stop'.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/instance
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/spot_instance_request
