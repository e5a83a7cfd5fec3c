format: 1
title: The service catalog has no such endpoint
unmarked: true
match:
  message: No suitable endpoint could be found in the service catalog
causes:
  - id: not-in-catalog
    confidence: likely
    title: The catalog has no endpoint for this service in the provider's region and interface
    explanation: >-
      The region name is wrong (it is case-sensitive), or the cloud does not run that service or API version.
    fixes:
      - description: >-
          Compare `region` and `endpoint_type` with the catalog. Use the resource for the version that it lists, or
          set endpoint_overrides.
        commands:
          - openstack catalog list
    examples:
      - log: |
          Error: Error creating OpenStack block storage client: No suitable endpoint could be found in the service catalog.
references:
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs
