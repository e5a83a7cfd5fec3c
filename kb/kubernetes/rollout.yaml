format: 1
title: The workload's pods did not become ready
unmarked: true
match:
  - message:
      any:
        - Waiting for rollout to (finish|start)
        - Deployment exceeded its progress deadline
        - StatefulSet \S+ is not finished rolling out
    kind: diagnostic
  - message: 'job: \S+ is (in failed state|not in complete state)'
    kind: diagnostic
  - message: context deadline|timeout while waiting
    resource_type: kubernetes_(deployment|stateful_set|daemon_?set|pod|job)(_v1)?
  - kind: stall
    resource_type: kubernetes_(deployment|stateful_set|daemon_?set|pod|job)(_v1)?
  - message: 'failed to fetch resource from kubernetes: .{0,60}context deadline'
    kind: diagnostic
  - message: failed to rollout \w+|watch channel closed before \w+ rollout|Waiting for \d+ replicas of .{1,200} to be scheduled
    provider: kubernetes|kubectl
  - message:
      any:
        - 'rollout to finish: \d+ replicas wanted'
        - StatefulSet \S+ is not finished rolling out
        - 'job: \S+ is (in failed state|not in complete state)'
    kind: unmarked
unless:
  message: 'Post \\?"https?://|dial tcp|failed calling webhook'
  operation: destroying|refreshing|reading
causes:
  - id: pods-not-ready
    confidence: likely
    title: The object was applied, but its pods did not become ready or complete
    explanation: >-
      The reason is in the cluster: an image that cannot be pulled, a crashing container, a failing readiness probe,
      or pods Pending for lack of nodes or volumes. A longer timeout helps only if they are merely slow.
    fixes:
      - description: Read the pods' events and logs, mend that, and run again.
        commands:
          - kubectl get pods -A
          - kubectl describe pod POD -n NAMESPACE
      - description: If the pods are not meant to be ready yet, set `wait_for_rollout = false`.
        when:
          resource_type: kubectl_manifest|kubernetes_(deployment|stateful_set|daemon_?set)(_v1)?
    examples:
      - log: |
          Error: Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready
      - log: |
          Error: shop/web failed to fetch resource from kubernetes: client rate limiter Wait returned an error: context deadline exceeded

            with kubectl_manifest.shop,
      - log: |
          Error: apps/shop failed to rollout Deployment

            with kubectl_manifest.shop,
      - log: |
          Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready
      - log: |
          Error: job: shop/migrate is in failed state
      - log: |
          Error: timeout while waiting for state to become 'Running' (last state: 'Pending', timeout: 5m0s)

            with kubernetes_pod.web,
            on main.tf line 1, in resource "kubernetes_pod" "web":
      - log: |
          kubernetes_deployment.web: Creating...
          kubernetes_deployment.web: Still creating... [29m40s elapsed]
          kubernetes_deployment.web: Still creating... [29m50s elapsed]
          kubernetes_deployment.web: Still creating... [30m0s elapsed]
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/guides/v2-upgrade-guide
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3208
examples:
  - log: |
      Error: Post "https://10.4.0.2/apis/apps/v1/namespaces/shop/deployments": context deadline exceeded

        with kubernetes_deployment_v1.web,
        on main.tf line 1, in resource "kubernetes_deployment_v1" "web":
    cause: null
