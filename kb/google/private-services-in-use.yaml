format: 1
title: A private services connection cannot be deleted
unmarked: true
match:
  message: Producer services .{0,80}are still using this connection|FLOW_SN_DC_RESOURCE_PREVENTING_DELETE
  google.framing: .+
causes:
  - id: producer
    confidence: confirmed
    title: Google still holds resources behind this private services connection
    explanation: >-
      Cloud SQL and other producers keep them for up to several days after the instance is deleted. Provider 4.x
      removed only the peering, so this often starts with an upgrade to 5.0.
    fixes:
      - description: >-
          Check that no instance uses it. Then set `deletion_policy = "ABANDON"`, apply, and destroy again. The
          peering is only dropped from the state, and stays in Google Cloud.
        safety: destructive
      - description: If the leftover peering blocks the network's deletion, remove it.
        commands:
          - gcloud compute networks peerings delete servicenetworking-googleapis-com --network=NETWORK
        safety: destructive
    examples:
      - log: |
          Error: Unable to remove Service Networking Connection, err: Error waiting for Delete Service Networking Connection: Error code 9, message: Failed to delete connection; Producer services (e.g. CloudSQL, Cloud Memstore, etc.) are still using this connection.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/service_networking_connection
