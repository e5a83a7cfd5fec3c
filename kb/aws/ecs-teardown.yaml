format: 1
title: An ECS service, capacity provider or cluster will not go away
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: draining
    match:
      message: '''INACTIVE'' \(last state: ''DRAINING''|deleting ECS service \S+ ResourceNotReady: exceeded wait attempts'
    confidence: likely
    title: The service's tasks were still draining when the wait ran out
    explanation: >-
      They wait out the target group's deregistration_delay. The service can also stay DRAINING for good if its role's
      policy, or the route by which its instances reach ECS, was destroyed first.
    fixes:
      - description: Destroy again. If draining is just slow, lower deregistration_delay or raise the `delete` timeout.
      - description: Add depends_on for the IAM policies and the network routes to the service, so that they outlive it.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/17548
      - https://github.com/hashicorp/terraform-provider-aws/issues/3414
    examples:
      - log: |
          Error: waiting for ECS Service (web) delete: timeout while waiting for state to become 'INACTIVE' (last state: 'DRAINING', timeout: 20m0s)
  - id: provider-attached
    match:
      message: waiting for ECS Capacity Provider \S+ (to )?delete|specified capacity provider is in use and cannot be removed
    confidence: likely
    title: The capacity provider is still attached to a cluster or used by a service
    explanation: Terraform tries to delete it before it updates what refers to it.
    fixes:
      - description: >-
          Take it out of each service's strategy and of aws_ecs_cluster_capacity_providers, apply that, and then remove
          it.
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/253
    examples:
      - log: |
          Error: waiting for ECS Capacity Provider (spot) delete: timeout while waiting for resource to be gone (last state: 'ACTIVE', timeout: 20m0s)
  - id: occupied
    match:
      message: ClusterContains(ContainerInstances|Services|Tasks)Exception
    confidence: likely
    title: The cluster still has instances, services or tasks
    explanation: >-
      They are outside this state, or Terraform deletes the cluster before its Auto Scaling group, whose scale-in
      protection can also keep instances alive.
    fixes:
      - description: >-
          Delete the services and stop the tasks; scale the group to 0, with its instances unprotected. Then destroy
          again.
        safety: destructive
      - description: >-
          Attach capacity providers with aws_ecs_cluster_capacity_providers, and make the group depend on the cluster.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/18849
      - https://github.com/hashicorp/terraform-provider-aws/issues/11409
    examples:
      - log: |
          Error: deleting ECS Cluster (main): ClusterContainsContainerInstancesException: The Cluster cannot be deleted while Container Instances are active or draining.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_cluster_capacity_providers
