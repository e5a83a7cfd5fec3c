format: 1
title: A service's own rules on its subnet would be lost
unmarked: true
causes:
  - id: required-rules
    match:
      message: ConflictWithNetworkIntentPolicy
      azure.sdk: .+
    confidence: likely
    title: The change would remove rules or routes that a service in the subnet requires
    explanation: >-
      Databricks and SQL Managed Instance add their own to the subnet's security group and route table. Inline
      security_rule or route blocks replace the whole list, and so drop them.
    fixes:
      - description: >-
          Declare your own as azurerm_network_security_rule or azurerm_route resources, or list security_rule or route
          in ignore_changes.
      - description: >-
          On destroy, the service must go before its subnet associations: add depends_on for them to it, and allow it
          some minutes to let go.
    examples:
      - log: |
          Error: updating Network Security Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Network Security Group Name: "nsg-data"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ConflictWithNetworkIntentPolicy: Found conflicts with NetworkIntentPolicy. Details: Network Security Group cannot have resources which conflict with its subnets' network intent policies.
references:
  - https://github.com/Azure/azure-quickstart-templates/issues/6670
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_security_group
