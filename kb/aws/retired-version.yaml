format: 1
title: AWS no longer offers a version that the configuration names
match:
  message:
    any:
      - Platform identifier \(\S+\) is not supported
      - Deprecated runtime version specified
      - Broker engine version \S+ is invalid
      - Unsupported KafkaVersion
      - No replication engine found with version
      - release label is invalid
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: version
    confidence: likely
    title: This version is retired, or not offered here
    explanation: AWS withdraws old versions, so a pinned value or a module's default stops working for new resources.
    fixes:
      - when:
          message: Platform identifier
        description: >-
          Set platform_identifier to a current value, such as notebook-al2023-v1; the provider's default may be the
          retired one.
      - description: Set a current one explicitly; the message or the service's console lists them.
    references:
      - https://github.com/orcasecurity-research/AIGoat/issues/10
    examples:
      - log: |
          Error: creating SageMaker Notebook Instance (lab): ValidationException: Platform identifier (notebook-al1-v1) is not supported for this service.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/sagemaker_notebook_instance
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/synthetics_canary
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mq_broker
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/msk_cluster
