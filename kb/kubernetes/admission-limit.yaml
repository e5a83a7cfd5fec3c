format: 1
title: A quota or security level of the namespace refused the object
match:
  - message: 'exceeded quota: (?P<quota>[\w-]+), requested|failed quota: (?P<quota2>[\w-]+): must specify'
  - message: violates PodSecurity \\?"
causes:
  - id: priority
    match:
      message: no PriorityClass with name
    confidence: confirmed
    title: The pod names a PriorityClass that does not exist
    explanation: A name written as text does not wait for it.
    fixes:
      - description: Create it with kubernetes_priority_class_v1 and refer to that, or remove `priority_class_name`.
    examples:
      - log: |
          Error: pods "shop" is forbidden: no PriorityClass with name high was found
  - id: policy
    match:
      message: ValidatingAdmissionPolicy '(?P<policy>[^']+)'.{0,200}denied request
    confidence: confirmed
    title: The admission policy `{policy}` rejects this object
    explanation: It is a rule of the cluster, so more RBAC rights do not help.
    fixes:
      - description: >-
          Change the object to meet the rule after "denied request", or ask the cluster's owners for an exemption.
    examples:
      - log: |
          Error: deployments.apps "shop" is forbidden: ValidatingAdmissionPolicy 'replicas' with binding 'replicas' denied request: failed expression: object.spec.replicas <= 5
  - id: limit-range
    match:
      message: 'is forbidden: \[?(maximum|minimum) \S+ usage per \w+ is'
    confidence: confirmed
    title: The namespace's LimitRange does not allow this size
    explanation: It sets the least and most that one container, pod or claim may ask for.
    fixes:
      - description: Bring the requests and limits within it, or have it changed.
        commands:
          - kubectl describe limitrange -n NAMESPACE
    examples:
      - log: |
          Error: pods "shop" is forbidden: maximum cpu usage per Container is 1, but limit is 2
  - id: pod-security
    when:
      message: violates PodSecurity
    confidence: confirmed
    title: The pod breaks the namespace's Pod Security level
    explanation: The label pod-security.kubernetes.io/enforce on the namespace sets that level.
    fixes:
      - description: Set the securityContext fields that the error lists.
      - description: >-
          Or relax the label if the workload needs privileges. Every pod in the namespace can then ask for them.
        safety: destructive
    examples:
      - log: |
          Error: pods "web" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true
  - id: quota
    when:
      message: (exceeded|failed) quota
    confidence: confirmed
    title: The namespace's ResourceQuota[[ `{quota}`]] does not allow this object
    explanation: It caps the namespace's totals, and demands requests and limits for what it caps.
    fixes:
      - description: Set or lower the requests and limits, or have the quota raised.
        commands:
          - kubectl describe resourcequota -n NAMESPACE
    examples:
      - log: |
          Error: pods "web" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/resource_quota_v1
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/limit_range_v1
  - https://kubernetes.io/docs/concepts/policy/resource-quotas/
