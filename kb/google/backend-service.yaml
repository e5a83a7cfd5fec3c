format: 1
title: A backend service's settings do not fit its load balancer
unmarked: true
match:
  message:
    any:
      - Invalid value for field 'resource\.backends\[\d+\]
      - Invalid value for field 'resource\.healthChecks
      - backend service.{0,80}(cannot|must) have .{0,30}health ?check
      - incompatible balancing mode
  google.framing: .+
causes:
  - id: connection
    when:
      message: must be CONNECTION
    confidence: confirmed
    title: A passthrough load balancer needs `balancing_mode = "CONNECTION"`
    explanation: >-
      Provider 6.0 changed the default to UTILIZATION, which breaks configurations and modules that leave it out.
    fixes:
      - description: Set it in each `backend` block, or upgrade the module that holds them.
        hcl: |
          balancing_mode = "CONNECTION"
    examples:
      - log: |
          Error: Error creating RegionBackendService: googleapi: Error 400: Invalid value for field 'resource.backends[0].balancingMode': 'UTILIZATION'. Balancing mode must be CONNECTION for an INTERNAL backend service., invalid
  - id: health-check
    when:
      message: health ?check
    confidence: likely
    title: The health check does not fit this backend service
    explanation: >-
      Instance groups and zonal endpoint groups need exactly one, of a matching scope. Serverless backends must
      have none.
    fixes:
      - description: Add, remove or change `health_checks` accordingly.
    examples:
      - log: |
          Error: Error creating BackendService: googleapi: Error 400: Invalid value for field 'resource.healthChecks': ''. A backend service cannot have a healthcheck with Serverless network endpoint group backends., invalid
  - id: backend
    unless:
      message: health ?check
    confidence: likely
    title: A `backend` block does not fit its group or the load balancing scheme
    explanation: >-
      Zonal endpoint groups need RATE or CONNECTION with a maximum, and serverless ones take no capacity settings.
      For a managed group, `group` is its `instance_group` attribute.
    fixes:
      - description: Correct `group`, `balancing_mode` and the max_* argument that goes with it.
    examples:
      - log: |
          Error: Error creating BackendService: googleapi: Error 400: Invalid value for field 'resource.backends[0].balancingMode': 'RATE'. Either maxRate or maxRatePerEndpoint should be set with RATE mode., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_backend_service
  - https://github.com/terraform-google-modules/terraform-google-lb-internal/issues/146
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_6_upgrade
