format: 1
title: A private services connection's ranges conflict or are full
unmarked: true
match:
  - message: Cannot modify allocated ranges in CreateConnection
    google.framing: .+
  - message:
      any:
        - Couldn't find free blocks in allocated IP ranges
        - allocated private IP address space .{0,30}exhausted
        - NO_IP_SPACE
        - IP ranges for the connection do not have enough available IPs
    google.framing: .+
causes:
  - id: exists
    when:
      message: CreateConnection
    confidence: confirmed
    title: The VPC already has a private services connection, with other ranges
    explanation: There is one per network and service. Another stack made it, or it survived an earlier destroy.
    fixes:
      - description: Import it and list every range, old and new, in `reserved_peering_ranges`.
        commands:
          - '{tool} import {address|ADDRESS} projects/PROJECT/global/networks/NETWORK:servicenetworking.googleapis.com'
      - description: >-
          `update_on_creation_fail = true` overwrites the ranges instead, which can cut off their users.
        safety: destructive
    examples:
      - log: |
          Error: Error waiting for Create Service Networking Connection: Error code 9, message: Cannot modify allocated ranges in CreateConnection. Please use UpdateConnection.
  - id: full
    unless:
      message: CreateConnection
    confidence: confirmed
    title: The range reserved for private services has no free block left
    explanation: >-
      Cloud SQL takes at least a /24 for each region and engine, and blocks of deleted instances are freed only
      days later.
    fixes:
      - description: Reserve another or a larger range, and add it to `reserved_peering_ranges`.
    examples:
      - log: |
          Error: Error waiting for Create Instance: Failed to create subnetwork. Couldn't find free blocks in allocated IP ranges. Please allocate new ranges for this service provider.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/service_networking_connection
  - https://github.com/hashicorp/terraform-provider-google/issues/16697
