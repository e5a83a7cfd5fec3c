format: 1
title: Amazon MQ rejected a broker's settings
match:
  - message: 'Audit log\w* (is|are) not supported for RabbitMQ|logs\.audit: Can ?not be configured when engine is RabbitMQ'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: audit
    confidence: confirmed
    title: RabbitMQ brokers have no audit log
    explanation: Only ActiveMQ has one, and modules often turn it on by default.
    fixes:
      - description: Remove `audit` from the logs block, or turn off the module's audit log input.
    examples:
      - log: |
          Error: creating MQ Broker (jobs): BadRequestException: Audit logging is not supported for RabbitMQ brokers.
      - log: |
          Error: logs.audit: Can not be configured when engine is RabbitMQ
references:
  - https://github.com/ansible-collections/community.aws/issues/2130
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mq_broker
