format: 1
title: A provider's gRPC connection to its API was closed
overrides: [crash/provider-died]
match:
  - message: '\b(creat|read|retriev|updat|delet|list|fetch|get|sett)(e|ing|ting)?\b.{0,300} rpc error: code = Unavailable desc = connection closed'
  - message: 'rpc error: code = Unavailable desc = connection closed'
    resource_type: google_bigtable_\w+
unless:
  message: GRPCProvider|Plugin did not respond|plugin schemas|terraform-provider-
  crash.message: .
causes:
  - id: closed
    confidence: possible
    title: The API, or a proxy on the way, closed the provider's gRPC connection
    explanation: >-
      Some APIs, such as Bigtable's, are called over gRPC, which needs HTTP/2 from end to end. A proxy or firewall that
      lets other calls through can still cut these. If it happens only once, it was a network blip.
    fixes:
      - description: >-
          Run it again. If it persists, check any custom endpoint, and exempt the API's host (for Bigtable,
          bigtableadmin.googleapis.com) from the proxy and from TLS inspection.
    examples:
      - log: 'Error: Error creating table. rpc error: code = Unavailable desc = connection closed'
      - log: |
          Error: rpc error: code = Unavailable desc = connection closed

            on main.tf line 4, in resource "google_bigtable_table" "orders":
             4: resource "google_bigtable_table" "orders" {
references:
  - https://github.com/integrations/terraform-provider-github/issues/787
  - https://github.com/hashicorp/terraform-provider-google/issues/9601
examples:
  - log: 'Error: rpc error: code = Unavailable desc = connection closed'
    cause: null
