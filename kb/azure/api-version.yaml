format: 1
title: Azure does not offer this API version or type here
unmarked: true
match:
  message:
    any:
      - NoRegisteredProviderFound
      - InvalidApiVersionParameter
      - \bInvalidResourceType\b
      - API version \S{1,30} was not found for
      - UnsupportedApiVersion
  azure.sdk: .+
causes:
  - id: role-scope
    when:
      message:
        - RoleAssignmentsClient#
        - InvalidApiVersionParameter
    confidence: likely
    title: The role assignment's `scope` is not a well-formed resource ID
    explanation: >-
      Azure reports a path that it cannot route as a bad API version. Look for an ID pasted inside another, a missing
      resourceGroups or providers segment, or a trailing slash.
    fixes:
      - description: Set `scope` to the `.id` of the resource, group or subscription instead of building the string.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/9341
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/9569
    examples:
      - log: |
          Error: authorization.RoleAssignmentsClient#Create: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidApiVersionParameter" Message="The api-version '2018-01-01-preview' is invalid."
  - id: unsupported
    confidence: likely
    title: Azure does not serve this resource type at this API version in this region
    explanation: >-
      If the message's supported locations lack yours, change the region. Otherwise the API version is retired or not
      yet in this cloud; azurerm fixes it per release. An unregistered resource provider can give the same answer.
    fixes:
      - description: >-
          Upgrade azurerm, or for azapi put a listed version in `type`. This shows what is on offer, and whether it is
          registered.
        commands:
          - az provider show --namespace NAMESPACE
      - description: >-
          If the listed versions seem unrelated, the URL is malformed: check that resource_group_name and name hold
          names, not IDs or empty strings.
        when:
          message: InvalidApiVersionParameter
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/228
    examples:
      - log: |
          Error: creating Workspace (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Workspace Name: "log-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: NoRegisteredProviderFound: No registered resource provider found for location 'westeurope' and API version '2015-03-20' for type 'workspaces'. The supported api-versions are '2020-08-01, 2022-10-01'.
references:
  - https://learn.microsoft.com/azure/azure-resource-manager/templates/error-register-resource-provider
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs
