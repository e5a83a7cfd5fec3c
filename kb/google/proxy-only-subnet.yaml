format: 1
title: A load balancer needs a proxy-only subnet
unmarked: true
match:
  message: proxy-only subnetwork is required|reserved (and active |managed proxy )?subnetwork .{0,60}is required
  google.framing: .+
causes:
  - id: setting
    match:
      message: Invalid field set in subnetwork with purpose
      google.framing: .+
    confidence: likely
    title: A proxy-only subnet takes no flow logs or similar settings
    explanation: Older provider releases send `logConfig` even when you leave it out.
    fixes:
      - description: >-
          Remove `log_config` and the other field that the message names from this subnet, and upgrade the provider.
    references:
      - https://github.com/terraform-google-modules/terraform-google-network/issues/371
    examples:
      - log: |
          Error: Error creating Subnetwork: googleapi: Error 400: Invalid value for field 'resource.logConfig': '{  "enable": false}'. Invalid field set in subnetwork with purpose REGIONAL_MANAGED_PROXY., invalid
  - id: missing
    unless:
      message: Invalid field set
    confidence: confirmed
    title: The VPC has no active proxy-only subnet in this region
    explanation: >-
      Envoy-based load balancers run their proxies there. The forwarding rule does not refer to it, so nothing orders
      the two.
    fixes:
      - description: >-
          Create a subnet with `purpose = "REGIONAL_MANAGED_PROXY"` (GLOBAL_MANAGED_PROXY if cross-region) and `role =
          "ACTIVE"`, and add it to the rule's `depends_on`.
    examples:
      - log: |
          Error: Error creating ForwardingRule: googleapi: Error 400: Invalid value for field 'resource.target': 'web'. An active proxy-only subnetwork is required in the same region and VPC as the forwarding rule., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_forwarding_rule
  - https://cloud.google.com/load-balancing/docs/l7-internal/proxy-only-subnets
