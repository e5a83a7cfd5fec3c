format: 1
title: The task definition does not meet Fargate's requirements
match:
  - message:
      any:
        - No Fargate configuration exists for given values
        - Invalid 'cpu' setting for task
        - Fargate requires that '(cpu|memory)' be defined
  - message: Fargate requires task definition to have execution role|you must also specify a value for 'executionRoleArn'
  - message:
      any:
        - Fargate only supports network mode
        - Network Configuration (must be provided|is not valid for the given networkMode)
        - host ports and container ports in port mappings must match
causes:
  - id: size
    when:
      message: configuration exists|'cpu'|'memory'
    confidence: confirmed
    title: Fargate does not offer this pair of task `cpu` and `memory`
    explanation: >-
      Both are set on the task, in fixed pairs: 256 CPU with 512, 1024 or 2048 MiB; 512 with 1 to 4 GB; 1024 with 2 to 8
      GB; 2048 with 4 to 16 GB.
    fixes:
      - description: Set a supported pair on aws_ecs_task_definition.
    examples:
      - log: |
          Error: creating ECS Task Definition (web): ClientException: No Fargate configuration exists for given values: 256 CPU, 4096 memory.
  - id: execution-role
    when:
      message: execution ?role
    confidence: confirmed
    title: The task definition has no `execution_role_arn`
    explanation: >-
      ECS uses that role to pull from ECR, write logs and read secrets. task_role_arn is a different one, for your code.
    fixes:
      - description: Set it to a role that trusts ecs-tasks.amazonaws.com and has AmazonECSTaskExecutionRolePolicy.
    examples:
      - log: |
          Error: creating ECS Task Definition (web): ClientException: Fargate requires task definition to have execution role ARN to support ECR images.
  - id: network
    when:
      message: network ?mode|Network Configuration|host ports
    confidence: confirmed
    title: The task's `network_mode` and the other network settings disagree
    explanation: >-
      Fargate needs awsvpc. In that mode the service must have a network_configuration block, and hostPort must equal
      containerPort; in any other mode the block is not allowed.
    fixes:
      - description: >-
          Set network_mode = "awsvpc", give the service its subnets in network_configuration, and leave hostPort out.
    examples:
      - log: |
          Error: creating ECS Service (web): InvalidParameterException: Network Configuration must be provided when networkMode 'awsvpc' is specified.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_task_definition
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service
