format: 1
title: A GKE cluster's network settings are incomplete
unmarked: true
match:
  message:
    any:
      - (Pods?|Services?) (secondary )?range .{0,100}(not found|does not exist|already used)
      - Secondary range .{0,100}(does not exist|is already used)
      - Alias IP addresses are required
      - IP aliases .{0,60}(must be enabled|required)
      - master.?(ipv4.?)?cidr.{0,80}(/28|required|must)
      - authorized networks.{0,80}(must be enabled|should be enabled|not a reserved network)
  google.framing: .+
causes:
  - id: private-pool
    match:
      message: EnablePrivateNodes must be enabled for private clusters
      google.framing: .+
    confidence: likely
    title: The node pool of a private cluster does not ask for private nodes
    explanation: >-
      Once a pool has a `network_config` block, as for a pod range of its own, it may not inherit that from the
      cluster.
    fixes:
      - description: >-
          Set `enable_private_nodes = true` in the pool's `network_config`. If a module does not offer it, upgrade the
          module.
    references:
      - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1807
    examples:
      - log: |
          Error: error creating NodePool: googleapi: Error 400: EnablePrivateNodes must be enabled for private clusters with valid masterIpv4Cidr., badRequest
  - id: ranges
    when:
      message: (secondary|Pods?|Services?) range
    confidence: likely
    title: The cluster's secondary range is not on its subnet, or is taken
    explanation: '`ip_allocation_policy` takes the names of ranges on that very subnet, not CIDRs.'
    fixes:
      - description: >-
          Make the names match the subnet's `secondary_ip_range` blocks, and refer to the subnet resource so that
          it is created first.
    examples:
      - log: |
          Error: googleapi: Error 400: Pod secondary range "pods" not found in subnetwork "gke"., badRequest
  - id: private
    unless:
      message: (secondary|Pods?|Services?) range
    confidence: likely
    title: The private cluster lacks a setting that it depends on
    explanation: >-
      It needs `ip_allocation_policy` and, on older versions, a /28 `master_ipv4_cidr_block`. A private endpoint
      also needs `master_authorized_networks_config` with internal ranges only.
    fixes:
      - description: Add or correct the setting that the message names.
    examples:
      - log: |
          Error: googleapi: Error 400: Alias IP addresses are required for private cluster, please make sure you enable alias IPs when creating a cluster., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster
