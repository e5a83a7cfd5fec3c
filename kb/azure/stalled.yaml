format: 1
title: An Azure resource keeps waiting without an error
rank: family
unmarked: true
match:
  kind: stall
  resource_type: azurerm_(api_management|virtual_network_gateway|vpn_gateway|virtual_hub|redis_cache|mssql_managed_instance|app_service_environment(_v3)?|role_assignment|resource_group)
unless:
  run.reply_status: .+
causes:
  - id: principal
    when:
      resource_type: azurerm_role_assignment
      operation: creating
    confidence: possible
    title: The provider is probably retrying because Azure does not know the principal or the role
    explanation: It treats that as replication delay and retries in silence until the timeout.
    fixes:
      - description: Check that principal_id is an object ID, not a client ID. TF_LOG=DEBUG shows the replies.
    examples:
      - log: |
          azurerm_role_assignment.pull: Creating...
          azurerm_role_assignment.pull: Still creating... [14m40s elapsed]
          azurerm_role_assignment.pull: Still creating... [14m50s elapsed]
          azurerm_role_assignment.pull: Still creating... [15m0s elapsed]
  - id: leftovers
    when:
      resource_type: azurerm_resource_group
      operation: destroying
    confidence: possible
    title: The resource group probably holds resources that this state does not manage
    explanation: >-
      The provider waits some minutes for them to go before it gives up, and Azure's own deletion waits on locks and
      dependencies.
    fixes:
      - description: See what is left in it.
        commands:
          - az resource list --resource-group NAME -o table
    examples:
      - log: |
          azurerm_resource_group.main: Destroying... [id=rg-shop]
          azurerm_resource_group.main: Still destroying... [id=rg-shop, 9m30s elapsed]
          azurerm_resource_group.main: Still destroying... [id=rg-shop, 9m40s elapsed]
          azurerm_resource_group.main: Still destroying... [id=rg-shop, 9m50s elapsed]
  - id: slow
    unless:
      resource_type: azurerm_(role_assignment|resource_group)
    confidence: possible
    title: Azure can take an hour or more over a {resource_type}
    explanation: The run may have been cut off by a CI job's time limit while Azure was still working.
    fixes:
      - description: Raise the job's limit. If the resource has since appeared in Azure, import it.
    examples:
      - log: |
          azurerm_api_management.main: Creating...
          azurerm_api_management.main: Still creating... [58m40s elapsed]
          azurerm_api_management.main: Still creating... [58m50s elapsed]
          azurerm_api_management.main: Still creating... [59m0s elapsed]
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17206
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_assignment
