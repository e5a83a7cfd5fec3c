format: 1
title: A reserved IP address cannot be used here
unmarked: true
match:
  message:
    any:
      - Specified IP address is in-use
      - IP address.{1,50} is already in-use
      - IP '?[\d.]+'? is already being used
      - IP_IN_USE_BY_ANOTHER
      - specified external IP address .{0,60}was not found in region
      - Specified IP address is not allocated to the project
      - Requested internal IP.{0,40}outside the subnetwork
  google.framing: .+
causes:
  - id: taken
    when:
      message: in.use|already being used
    confidence: likely
    title: Another resource already holds this IP address, or this address and port
    explanation: >-
      Forwarding rules can share an address only on different ports, and internal ones only if its purpose is
      SHARED_LOADBALANCER_VIP.
    fixes:
      - description: Find its user, or reserve another address.
        commands:
          - gcloud compute addresses list --format='table(name,address,users)'
      - description: Or release it from its user, which ends that user's traffic on it.
        safety: destructive
    examples:
      - log: |
          Error: Error creating GlobalForwardingRule: googleapi: Error 400: Invalid value for field 'resource.IPAddress': '203.0.113.9'. Specified IP address is in-use and would result in a conflict., invalid
  - id: scope
    unless:
      message: in.use|already being used
    confidence: likely
    title: The IP address was not reserved in this resource's region or subnet
    explanation: >-
      VMs and regional rules need a google_compute_address of their own region; only global rules take a google_compute_global_address.
    fixes:
      - description: Reserve the address in the same scope, and refer to its `address` attribute.
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: The specified external IP address '203.0.113.9' was not found in region 'europe-west1'., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_forwarding_rule
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_address
