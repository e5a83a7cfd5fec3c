format: 1
title: CodePipeline or CodeDeploy rejected its structure
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: action
    match:
      message: InvalidActionDeclarationException
    confidence: likely
    title: A pipeline action's configuration or artifacts are wrong
    explanation: >-
      Each provider has its own case-sensitive configuration keys, and every input artifact must be an earlier action's
      output.
    fixes:
      - description: Correct the action that the message names. For GitHub, use the CodeStarSourceConnection provider.
    examples:
      - log: |
          Error: creating CodePipeline (app): InvalidActionDeclarationException: Action configuration for action 'Source' is missing required configuration 'OAuthToken'
  - id: style
    match:
      message: InvalidDeploymentStyleException|For ECS deployment group,
    confidence: likely
    title: The deployment group's settings do not suit its compute platform
    explanation: ECS and Lambda deploy only blue/green, and the application's compute_platform defaults to Server.
    fixes:
      - description: >-
          Set deployment_style to BLUE_GREEN and WITH_TRAFFIC_CONTROL; for ECS also set ecs_service, load_balancer_info
          and blue_green_deployment_config.
    examples:
      - log: |
          Error: creating CodeDeploy Deployment Group (app): InvalidDeploymentStyleException: For ECS deployment, deployment type must be BLUE_GREEN, and deployment option must be WITH_TRAFFIC_CONTROL.
  - id: stages
    match:
      message: There should be a minimum of 2 stages
    confidence: confirmed
    title: The pipeline has only one stage
    explanation: It needs a source stage and at least one more.
    fixes:
      - description: Add a build, approval or deploy `stage`.
    examples:
      - log: |
          Error: creating CodePipeline (app): InvalidStructureException: Pipeline has only 1 stage(s). There should be a minimum of 2 stages in a pipeline status code: 400, request id: 5b0e7c1d
  - id: controller
    match:
      message: must be configured for a CODE_DEPLOY deployment controller
    confidence: confirmed
    title: The ECS service is not under the control of CodeDeploy
    explanation: By default ECS rolls out changes itself.
    fixes:
      - description: >-
          Add deployment_controller { type = "CODE_DEPLOY" } to the service. That may replace it, which stops its
          tasks, so read the plan first.
        safety: destructive
    examples:
      - log: |
          Error: creating CodeDeploy Deployment Group (api): InvalidECSServiceException: Deployment group's ECS service must be configured for a CODE_DEPLOY deployment controller. status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codepipeline
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/codedeploy_deployment_group
