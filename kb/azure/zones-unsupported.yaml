format: 1
title: Availability zones are not supported here
unmarked: true
match:
  - message:
      any:
        - AvailabilityZoneNotSupported
        - LocationNotSupportAvailabilityZones
        - InvalidAvailabilityZone
        - does not support availability zones
    azure.sdk: .+
  - message: ZoneRedundan\w*NotSupported\w*|Zone redundancy is not (currently )?(supported|available)
    azure.sdk: .+
causes:
  - id: unsupported
    confidence: likely
    title: Availability zones, or the ones requested, are not offered for this SKU in this region
    explanation: Some regions have no zones, and elsewhere the set depends on the SKU and the subscription.
    fixes:
      - description: >-
          Use only the zones that the error lists, or set zones = [] and turn zone redundancy off; many modules
          default to all three. Or choose a region that has zones.
        commands:
          - az vm list-skus --location LOCATION --zone -o table
    references:
      - https://github.com/Azure/terraform-azurerm-avm-ptn-cicd-agents-and-runners/issues/125
    examples:
      - log: |
          Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Kubernetes Cluster Name: "aks-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: AvailabilityZoneNotSupported: The zone(s) '1' for resource 'system' is not supported. The supported zones for location 'eastus' are '2,3'
      - log: |
          Error: creating Managed Environment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Managed Environment Name: "cae-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ManagedEnvironmentZoneRedundantNotSupportedInRegion: Zone redundancy is not currently supported in this region.
references:
  - https://github.com/Azure/missionlz/issues/280
