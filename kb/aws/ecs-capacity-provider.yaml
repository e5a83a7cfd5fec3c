format: 1
title: An ECS capacity provider cannot be used
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: weight
    match:
      message:
        any:
          - no capacity providers with a weight value greater than zero
          - capacity provider strategy with a weight value greater than zero
    confidence: likely
    title: Every capacity provider in the strategy has weight 0
    explanation: '`weight` defaults to 0, and a service with no strategy of its own uses the cluster''s.'
    fixes:
      - description: >-
          Set weight = 1 on at least one default_capacity_provider_strategy or capacity_provider_strategy block.
    examples:
      - log: |
          Error: creating ECS Service (web): InvalidParameterException: There are no capacity providers with a weight value greater than zero defined in the default capacity provider strategy.
  - id: not-active
    match:
      message: capacity provider \S+ is not in an ACTIVE state
    confidence: likely
    title: The capacity provider is not ready yet, or was deleted
    explanation: One with managed instances takes a while to become active after it is created.
    fixes:
      - description: >-
          Run again. To prevent it, upgrade the provider or put a time_sleep before
          aws_ecs_cluster_capacity_providers.
    examples:
      - log: |
          Error: updating ECS Cluster Capacity Providers (shop): InvalidParameterException: The specified capacity provider 'pool' is not in an ACTIVE state. Specify a valid capacity provider and try again.
references:
  - https://github.com/terraform-aws-modules/terraform-aws-ecs/pull/30
  - https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/27
  - https://github.com/hashicorp/terraform-provider-aws/issues/45693
