format: 1
title: A subnet has no free addresses
unmarked: true
match:
  message:
    any:
      - IP_SPACE_EXHAUSTED
      - IP space of \S+ is exhausted
      - does not have (enough )?available (private )?IP space
      - not have enough (free )?IP
  google.framing: .+
causes:
  - id: full
    confidence: likely
    title: The subnet or its secondary range has run out of IP addresses
    explanation: >-
      GKE takes a whole /24 of the pod range for each node by default, so a small range fills after a few nodes.
    fixes:
      - description: >-
          GKE takes a /14 for each cluster unless told otherwise: set smaller ranges in `ip_allocation_policy`.
        when:
          message: private IP space
      - description: Expand the range or add another, or lower `max_pods_per_node` on a new node pool.
    examples:
      - log: |
          Error: Error waiting for creating GKE NodePool: [IP_SPACE_EXHAUSTED]: Instance 'gke-shop-1' creation failed: IP space of 'projects/shop-prod/regions/europe-west1/subnetworks/gke' is exhausted.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_node_pool
