format: 1
title: An ECS service never became stable
unmarked: true
match:
  message:
    - waiting for ECS Service
    - tfSTABLE|steady state
causes:
  - id: tasks-failing
    confidence: likely
    title: The service's tasks keep stopping or failing their health checks
    explanation: >-
      wait_for_steady_state only reports it. Usual reasons: the image cannot be pulled (tag, or no route to ECR), a
      secret cannot be read, the container exits, or the health check's path or port is wrong.
    fixes:
      - description: Read the service's events and a stopped task's reason.
        commands:
          - aws ecs describe-services --cluster CLUSTER --services {aws.name|SERVICE} --query 'services[].events[:10]'
    examples:
      - log: |
          Error: waiting for ECS Service (web) create: timeout while waiting for state to become 'tfSTABLE' (last state: 'tfPENDING', timeout: 20m0s)
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service
