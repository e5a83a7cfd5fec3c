format: 1
title: Cloud Run refuses the service's template
unmarked: true
match:
  message:
    any:
      - Revision named \S+ with different configuration already exists
      - reserved env names were provided
      - Total (memory|cpu) .{0,60}is not supported
      - Invalid value specified for (cpu|memory|container memory)
  google.framing: .+
causes:
  - id: ports
    match:
      message: should contain 0 or 1 port
      google.framing: .+
    confidence: likely
    title: The container has more than one `ports` block
    explanation: Cloud Run sends requests to a single port.
    fixes:
      - description: Keep only the port that serves requests.
    references:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/10173
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: Violation in CreateServiceRequest.service.template.containers[0].ports: ports should contain 0 or 1 port.
  - id: instances
    match:
      message: Max instances must be set to
      google.framing: .+
    confidence: likely
    title: The maximum number of instances would exceed the region's Cloud Run quota
    explanation: The quota counts CPU or memory times that maximum.
    fixes:
      - description: >-
          Set `max_instance_count` in the template's `scaling` block to the figure in the message, or request more
          quota.
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: template.scaling.max_instance_count: Max instances must be set to 10 or fewer to set the requested total CPU.
  - id: annotation
    match:
      message: annotations?.{0,120}not supported (on resources of kind|in Cloud Run)
      google.framing: .+
    confidence: likely
    title: A Cloud Run annotation is at the wrong level, or is one that the v2 resource does not take
    explanation: >-
      Ingress and launch stage belong in the service's own metadata; scaling, Cloud SQL and VPC annotations belong in
      the template's.
    fixes:
      - description: >-
          Move it. On a v2 resource remove it, and use `ingress`, `scaling`, `vpc_access` or a cloud_sql_instance
          volume.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/10589
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: metadata.annotations: Annotation 'run.googleapis.com/vpc-access-connector' is not supported on resources of kind 'Service'. Supported kinds are: Revision
  - id: launch-stage
    match:
      message: not supported in the declared launch stage
      google.framing: .+
    confidence: confirmed
    title: The service uses a preview feature without declaring the BETA launch stage
    explanation: The declaration goes on the service itself, not on its template.
    fixes:
      - description: >-
          Set `launch_stage = "BETA"`. On google_cloud_run_service, set the annotation
          "run.googleapis.com/launch-stage" = "BETA" in the top-level metadata.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/8525
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: The feature 'minimum instances' is not supported in the declared launch stage on resource shop. The launch stage annotation should be specified at least as BETA.
  - id: revision-prefix
    match:
      message: revision name must be prefixed by the name of the enclosing
      google.framing: .+
    confidence: confirmed
    title: The template's name must start with the service's name and a hyphen
    explanation: It names the revision, not the service.
    fixes:
      - description: Remove `name` from the template's metadata, or write it as SERVICE-SUFFIX.
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: The revision name must be prefixed by the name of the enclosing Service or Configuration with a trailing -
  - id: revision
    when:
      message: Revision named
    confidence: confirmed
    title: The template fixes a revision name that has been used already
    explanation: >-
      Revisions never change, so each new configuration needs a new name. A deployment by gcloud can leave one
      in the state.
    fixes:
      - description: >-
          Remove the name from the template. On google_cloud_run_service, set `autogenerate_revision_name = true`.
    examples:
      - log: |
          Error: Error updating Service "web": googleapi: Error 409: Revision named 'web-00004-abc' with different configuration already exists.
  - id: reserved
    when:
      message: reserved env
    confidence: confirmed
    title: The container sets an environment variable that Cloud Run reserves
    explanation: PORT, K_SERVICE, K_REVISION and K_CONFIGURATION are set for you.
    fixes:
      - description: Remove that `env` block. To choose the port, set `container_port`.
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: template.containers[0].env: The following reserved env names were provided: PORT. These values are automatically set by the system.
  - id: resources
    when:
      message: Total (memory|cpu)|Invalid value specified for
    confidence: likely
    title: That pairing of CPU and memory is not allowed
    explanation: >-
      Always-allocated CPU needs at least 1 CPU and 512Mi, and more of either needs more of the other. On v2
      resources, a `resources` block turns `cpu_idle` off unless it is set.
    fixes:
      - description: Adjust `limits`, or set `cpu_idle = true`.
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 400: template.containers.resources.limits.memory: Invalid value specified for memory. Total memory < 512 Mi is not supported with cpu always allocated (unthrottled).
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_service
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_v2_service
