format: 1
title: A Serverless VPC Access connector failed
unmarked: true
match:
  message:
    any:
      - connector failed to get healthy
      - Connector ID must follow the pattern
      - must specify either max_throughput or max_instances
      - Subnets used for VPC connectors must have a netmask
  google.framing: .+
causes:
  - id: settings
    unless:
      message: failed to get healthy
    confidence: likely
    title: The connector's name, size or subnet breaks its rules
    explanation: >-
      The name takes at most 25 lower-case letters, digits and hyphens, and the subnet must be a /28. Since provider
      6.0 the size has no default.
    fixes:
      - description: >-
          Correct the one that the message names; for the size, set `min_instances = 2` and `max_instances = 3`.
    examples:
      - log: |
          Error: Error creating Connector: googleapi: Error 400: Connector ID must follow the pattern ^[a-z][-a-z0-9]{0,23}[a-z0-9]$.
  - id: unhealthy
    when:
      message: failed to get healthy
    confidence: possible
    title: The connector's VMs could not start or be reached
    explanation: >-
      Usual causes are a /28 that overlaps another range, used-up CPU quota, an organisation policy on images, and a
      firewall that blocks health checks.
    fixes:
      - description: Look for Compute Engine errors in Cloud Logging.
      - description: >-
          Delete the failed connector before you run again, because it keeps its name and range. Any service that
          uses it loses its way into the VPC.
        safety: destructive
    examples:
      - log: |
          Error: Error waiting to create Connector: Error waiting for Creating Connector: Error code 13, message: An internal error occurred: VPC Access connector failed to get healthy. Please check GCE quotas, logs and org policies and recreate.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/vpc_access_connector
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_6_upgrade
