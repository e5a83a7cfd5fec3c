format: 1
title: The subnet's delegation does not suit the resource
unmarked: true
match:
  - message:
      any:
        - SubnetMissingRequiredDelegation
        - SubnetNotDelegated
        - SubnetIsNotDelegated
        - SubnetIsDelegated
        - ManagedEnvironment\w*Subnet\w*Delegat\w+
        - SubnetWithExternalResourcesCannotBeUsed
        - PrivateEndpointCreationNotAllowedAsSubnetIsDelegated
        - DelegationsCannotChange
        - SubnetDelegationsCannotChange
        - InvalidServiceNameOnDelegation
        - missing (a|required) delegation
        - (is not|must be|should be) delegated
    azure.sdk: .+
  - message: ResourceNotPermittedOnDelegatedSubnet
    azure.sdk: .+
causes:
  - id: mismatch
    confidence: likely
    title: The subnet is not delegated the way this resource needs
    explanation: >-
      App Service integration, flexible servers and containers each need a subnet of their own, delegated to that
      service. Such a subnet cannot hold anything else, such as private endpoints or VMs, and its delegation cannot
      change while in use.
    fixes:
      - description: >-
          Give the service its own subnet with a delegation block for the service name in the error, and put other
          resources in an undelegated one.
    examples:
      - log: |
          Error: creating Private Endpoint (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Private Endpoint Name: "pe-db"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PrivateEndpointCreationNotAllowedAsSubnetIsDelegated: Private endpoint pe-db cannot be created as subnet apps is delegated.
      - log: |
          Error: creating Swift Connection "web-shop" (Resource Group "rg-shop"): web.AppsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="Subnet apps in VNET hub is missing a delegation to Microsoft.Web/serverFarms. Please add the delegation and try again."
      - log: |
          Error: network.InterfacesClient#CreateOrUpdate: Code="ResourceNotPermittedOnDelegatedSubnet" Message="Resource web cannot be created in or updated to use the subnet data since it has delegation(s) [Microsoft.DBforPostgreSQL/flexibleServers]"
references:
  - https://github.com/Azure/terraform-azurerm-vnet/issues/46
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subnet
