format: 1
title: An IP range is invalid or overlaps another
unmarked: true
match:
  message:
    - any:
        - Invalid IPCidrRange
        - conflicts with ((an )?existing subnetwork|reserved IP range)
        - overlaps with (an? |the )?(network's )?(existing|active|IP range|subnet)
        - Invalid value for field '[\w.\[\]]*(ipCidrRange|sourceRanges\[\d+\]|destRange)'
    - googleapi|projects/|Error waiting for (creating GKE|Adding Network Peering|Creating Subnetwork|Creating Connector)
  google.framing: .+
causes:
  - id: families
    match:
      message: Mixture of IPv4 and IPv6
      google.framing: .+
    confidence: likely
    title: One firewall rule lists both IPv4 and IPv6 ranges
    explanation: A rule covers one family only.
    fixes:
      - description: Make one rule for each.
    examples:
      - log: |
          Error: Error creating Firewall: googleapi: Error 400: Invalid value for field 'resource.sourceRanges': ''. Mixture of IPv4 and IPv6 in the same rule is not allowed., invalid
  - id: auto-mode
    when:
      message: auto subnet mode networks cannot overlap
    confidence: confirmed
    title: The VPC is in auto mode, which keeps 10.128.0.0/9 for its own subnets
    explanation: auto_create_subnetworks defaults to true.
    fixes:
      - description: Choose a range outside it.
      - description: >-
          Or, if nothing uses the network yet, set `auto_create_subnetworks = false`, which replaces it.
        safety: destructive
    references:
      - https://github.com/cloudfoundry/bosh-google-cpi-release/issues/262
    examples:
      - log: |
          Error: Error creating Subnetwork: googleapi: Error 400: Invalid value for field 'resource.ipCidrRange': '10.140.0.0/16'. Extended subnetworks in auto subnet mode networks cannot overlap with 10.128.0.0/9., invalid
  - id: overlap
    when:
      message: conflicts? with|overlap
    confidence: likely
    title: The IP range overlaps one that the VPC or a peered network already uses
    explanation: >-
      Primary, secondary, GKE control-plane and private-services ranges must all be distinct, across regions and
      peerings. An auto-mode network takes 10.128.0.0/9.
    fixes:
      - description: Choose a free range.
        commands:
          - gcloud compute networks subnets list --network=NETWORK
      - description: Or remove the subnet that holds it, once you know that it is a leftover that nobody counts on.
        safety: destructive
      - description: >-
          A renamed secondary range conflicts with its old self. Remove it in one apply, once nothing uses it, and add
          it in the next.
        when:
          message: Error updating Subnetwork
    references:
      - https://github.com/terraform-google-modules/terraform-google-network/issues/20
    examples:
      - log: |
          Error: Error waiting to create Subnetwork: Error waiting for Creating Subnetwork: Invalid IPCidrRange: 10.0.0.0/20 conflicts with existing subnetwork 'app' in region 'europe-west1'.
  - id: malformed
    unless:
      message: conflicts? with|overlap
    confidence: likely
    title: The value is not a CIDR range that Google accepts
    explanation: >-
      The address must be the first of its block (10.0.16.0/20, not 10.0.1.0/20), and a subnet can grow but not
      shrink.
    fixes:
      - description: Correct the range; cidrsubnet() computes aligned ones.
    examples:
      - log: |
          Error: Error creating Subnetwork: googleapi: Error 400: Invalid value for field 'resource.ipCidrRange': '10.0.1.0/20'. Invalid IPCidrRange., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_subnetwork
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_peering
