format: 1
title: An operation that Google had accepted failed
rank: fallback
unmarked: true
match:
  - message: Error waiting (for|to) .{0,80}Error code (1|2|4|8|12|14|15), message
  - message:
      any:
        - 'Error waiting (for|to) (creat|updat|delet)\w+ GKE '
        - (NodePool|Cluster) \S+ (was created in the error state|has state "\w+" with message)
unless:
  message:
    any:
      - 'googleapi: Error'
      - timeout while
      - context (canceled|deadline)
      - while retrieving operation
      - Error code ([35-79]|1[0136]),
      - Invalid value
causes:
  - id: domain
    when:
      message: DomainMapping.{0,200}is in failed state
    confidence: possible
    title: The Cloud Run domain mapping did not become ready
    explanation: >-
      Its `route_name` must be an existing service of the same region, the domain must not be mapped already, and its
      certificate needs the DNS records.
    fixes:
      - description: Take `route_name` from the service's `name`.
      - description: If another service has the domain and may lose its traffic, set `force_override = true`.
        safety: destructive
    references:
      - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_domain_mapping
    examples:
      - log: |
          Error: Error waiting to create DomainMapping: resource is in failed state "Ready:False", message: Route shop does not exist.
  - id: gke
    when:
      message: GKE |was created in the error state|has state "\w+" with message
    confidence: possible
    title: GKE accepted the request, but the cluster or its nodes did not become healthy
    explanation: >-
      Usual reasons are quota or capacity for the nodes, a disabled or under-privileged node service account, and
      nodes that cannot reach the control plane.
    fixes:
      - description: >-
          Read the operation's status and the node instance group's errors, correct that, and run again.
        commands:
          - gcloud container operations list
    references:
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1324
    examples:
      - log: |
          Error: NodePool work was created in the error state "ERROR"
  - id: revision
    match:
      message: is in failed state "Ready
    confidence: possible
    title: The Cloud Run revision did not become ready
    explanation: >-
      Usually the container exits or does not listen on its port, or its image or a secret cannot be read.
    fixes:
      - description: Read the revision's log, correct that, and run again.
    examples:
      - log: |
          Error: Error waiting to create Service: resource is in failed state "Ready:False", message: Revision 'web-00002' is not ready and cannot serve traffic.
  - id: failed
    unless:
      message: GKE |was created in the error state|has state "\w+" with message|is in failed state
    confidence: possible
    title: Google accepted the request, then failed to carry it out
    explanation: >-
      That can be transient, or a lack of quota or capacity. The object may be left half-created.
    fixes:
      - description: >-
          Read the operation's entry in the project's audit log. Import what was left and run again; if it repeats,
          try another zone or ask Google support.
      - description: Or delete what was left, once you know that it is new and holds no data.
        safety: destructive
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new module
          release, pin the previous `version`; if the module is old, upgrade it.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Error waiting for Updating Instance: Error code 2, message: Unknown Error.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_service
