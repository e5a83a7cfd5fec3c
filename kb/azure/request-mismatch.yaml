format: 1
title: The provider's request or its reading of the reply does not fit the API
causes:
  - id: media-type
    match:
      message: UnsupportedMediaType.{0,40}The content media type
      azure.sdk: .+
    confidence: likely
    title: Azure refused the form of the provider's request, not your settings
    explanation: This is a regression in the provider or in the API behind it.
    fixes:
      - description: >-
          Upgrade the provider, or pin the last release that worked. Until then, make this change in the portal or with
          the Azure CLI and run again.
    examples:
      - log: |
          Error: deleting Azure Firewall "hub" (Resource Group "shop"): network.AzureFirewallsClient#Delete: Failure sending request: StatusCode=415 -- Original Error: Code="UnsupportedMediaType" Message="The content media type '<null>' is not supported. Only 'application/json' is supported."
  - id: success-status
    match:
      message: (RESPONSE|unexpected status|StatusCode=) ?20[0-4]\b(?!.{0,600}(fail|error:|"error"|"code"|Code=|Message=|ERROR CODE:|unmarshal|invalid char))
      resource_type: az(api|urerm)_\w+
    confidence: likely
    title: Azure reported success with a status that this provider release does not expect
    explanation: The change was probably made, but is not recorded in the state.
    fixes:
      - description: Upgrade the provider, then plan again; import the object if it was created.
    examples:
      - log: |
          Error: Failed to create/update resource

            with azapi_data_plane_resource.index,
            on main.tf line 1, in resource "azapi_data_plane_resource" "index":
             1: resource "azapi_data_plane_resource" "index" {

          RESPONSE 204: 204 No Content
          ERROR CODE UNAVAILABLE
references:
  - https://github.com/Azure/missionlz/issues/609
  - https://github.com/Azure/terraform-provider-azapi/pull/1055
