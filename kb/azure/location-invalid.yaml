format: 1
title: The location is unknown or lacks the service
unmarked: true
match:
  - message: LocationNotAvailableFor(ResourceType|ResourceGroup)|\bInvalidLocation\b|provided location '[^']{0,40}' is not available
    azure.sdk: .+
  - message: was not found in the list of supported Azure Locations
place:
  argument: location
causes:
  - id: unavailable
    confidence: likely
    title: This resource cannot be created in that location
    explanation: >-
      The name is misspelt, or the service is not offered there; some types take only `global`. A resource need not be
      in its resource group's region.
    fixes:
      - description: Set location to one of those that the error lists.
        commands:
          - az account list-locations --query '[].name' -o tsv
      - description: >-
          If the quoted value is not your location at all, or is a new region, the provider is at fault: upgrade it or
          pin the previous release.
        when:
          message: list of supported Azure Locations
    references:
      - https://github.com/hashicorp/terraform/issues/30438
    examples:
      - log: |
          Error: creating Static Site (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Static Site Name: "web-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: LocationNotAvailableForResourceType: The provided location 'uksouth' is not available for resource type 'Microsoft.Web/staticSites'. List of available regions for the resource type is 'westus2,centralus,eastus2,westeurope,eastasia'.
      - log: |
          Error: "westeurop" was not found in the list of supported Azure Locations: "eastus,northeurope,westeurope"
references:
  - https://github.com/Azure/pcs-cli/issues/523
