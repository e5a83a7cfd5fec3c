format: 1
title: The ECS service does not fit its target group
match:
  - message: does not have an associated load balancer
  - message: which is incompatible with the \w+ network mode
  - message: The container (?P<container>\S+) (does not exist in the task definition|did not have a container port)
causes:
  - id: not-attached
    when:
      message: associated load balancer
    confidence: likely
    title: No listener forwards to the target group yet
    explanation: >-
      ECS needs the group attached to a load balancer first. The service refers only to the group, so Terraform does not
      wait for the listener.
    fixes:
      - description: >-
          Add depends_on for the aws_lb_listener or listener rule to the service, and check that one does forward to
          this group.
    examples:
      - log: |
          Error: creating ECS Service (web): InvalidParameterException: The target group with targetGroupArn arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/0a1b does not have an associated load balancer.
  - id: target-type
    when:
      message: incompatible with
    confidence: confirmed
    title: The target group's `target_type` does not fit the task's network mode
    explanation: awsvpc tasks, Fargate included, register by IP address; the default type is "instance".
    fixes:
      - description: >-
          Set target_type = "ip" for awsvpc, and "instance" for bridge or host mode. This replaces the group, and its
          targets get no traffic until they are registered again.
        safety: destructive
    examples:
      - log: |
          Error: creating ECS Service (web): InvalidParameterException: The provided target group arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/0a1b has target type instance, which is incompatible with the awsvpc network mode specified in the task definition.
  - id: container
    when:
      container: .+
    confidence: confirmed
    title: The service's `load_balancer` block names a container or port that the task lacks
    explanation: >-
      container_name (`{container}`) and container_port must equal a name and a containerPort in container_definitions.
    fixes:
      - description: Make the two agree, best through one local value.
    examples:
      - log: |
          Error: creating ECS Service (web): InvalidParameterException: The container app does not exist in the task definition.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_target_group
