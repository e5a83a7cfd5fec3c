format: 1
title: API Management refused a change
unmarked: true
match:
  message:
    any:
      - ValidationError.{0,20}One or more fields contain incorrect values
      - Failed to connect to management endpoint
      - ManagementApiRequestFailed
  azure.sdk: .+
causes:
  - id: recovery
    match:
      message: waiting for recovery of \W{0,3}Api Management
    confidence: likely
    title: The provider lost track of recovering a soft-deleted API Management service
    explanation: >-
      A deleted service had this name, so the provider restored it instead of creating one. It often appears in Azure
      despite the error.
    fixes:
      - description: If the service is there now, import it. Otherwise use another name, and upgrade the provider.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/17206
      - https://github.com/Azure/azure-rest-api-specs/issues/22632
    examples:
      - log: |
          Error: waiting for recovery of "Api Management: (Service Name \"apim-shop\" / Resource Group \"rg-shop\")": pollingTrackerPut#checkForErrors: the response did not contain a body: StatusCode=0
  - id: template-parameter
    match:
      message: template parameter `[^`]{1,80}` (used in `url_template`|defined in `template_parameter`)
    confidence: confirmed
    title: The operation's url_template and template_parameter blocks do not agree
    explanation: Each name in braces needs one block, and each block must be used.
    fixes:
      - description: Add or remove the template_parameter block that the message names.
    examples:
      - log: |
          Error: template parameter `id` used in `url_template` is not defined in `template_parameter`
  - id: import-failed
    match:
      message: ResourceNotFound\W+(Message\W+)?Api not found
      resource_type: azurerm_api_management_api
    confidence: likely
    title: The API was not created, usually because its imported definition is invalid
    explanation: Some provider releases miss the failed import and report only that the API is absent.
    fixes:
      - description: >-
          Import the document of the `import` block in the portal to see the fault, and correct it; upgrade the provider
          too.
    examples:
      - log: |
          Error: retrieving Api (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): unexpected status 404 with error: ResourceNotFound: Api not found.

            with azurerm_api_management_api.orders,
            on main.tf line 1, in resource "azurerm_api_management_api" "orders":
             1: resource "azurerm_api_management_api" "orders" {
  - id: management-port
    when:
      message: management endpoint|ManagementApiRequestFailed
    confidence: likely
    title: Azure cannot reach the API Management instance's management endpoint
    explanation: >-
      Inside a virtual network it needs inbound TCP 3443 from the ApiManagement service tag, and a route back. On
      destroy, the rule may have been removed too early.
    fixes:
      - description: >-
          Allow that in the subnet's security group, and make the instance depend on the rule and its association.
    examples:
      - log: |
          Error: retrieving Policy (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Policy Name: "policy"): unexpected status 400 (400 Bad Request) with error: ManagementApiRequestFailed: Failed to connect to management endpoint apim-shop.management.azure-api.net:3443 for a service deployed in a Virtual Network.
  - id: validation
    unless:
      message: management endpoint|ManagementApiRequestFailed
    confidence: likely
    title: API Management rejected the policy XML, API definition or another field
    explanation: >-
      The provider drops the details. Usual faults are an invalid OpenAPI document, a path or name that another API
      has, or a policy that names a backend or named value which does not exist yet.
    fixes:
      - description: Read `details` in the reply, and make policies depend on what they name.
        commands:
          - TF_LOG=DEBUG TF_LOG_PATH=debug.log {tool} {command|apply}
    examples:
      - log: |
          Error: creating/updating Api (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Api Name: "orders"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ValidationError: One or more fields contain incorrect values:
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23130
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/api_management
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23322
