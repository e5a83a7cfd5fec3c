format: 1
title: Azure SQL rejected a combination of settings
unmarked: true
match:
  - message:
      any:
        - DenyPublicEndpointEnabled
        - firewall rules when public network interface for the server is disabled
        - AadOnlyAuthenticationIsEnabled
        - InvalidMaxSizeTierCombination
        - does not support the (specified )?database max size
    azure.sdk: .+
  - message:
      - Failover ?Group
      - Elastic pool not found for server
    azure.sdk: .+
  - message:
      - Failover ?Group
      - already in a replication relation
    azure.sdk: .+
causes:
  - id: failover-replica
    when:
      message:
        - Failover ?Group
        - already in a replication relation
    confidence: likely
    title: The failover group and a secondary database are both setting up the same replication
    explanation: >-
      The group creates a secondary for each entry of `databases`, and collides with one that is declared separately
      and is still being made.
    fixes:
      - description: >-
          Add the secondary database to the group's depends_on and run again, or leave it to the group to create.
    references:
      - https://github.com/cloudfoundry/csb-brokerpak-azure/issues/8
    examples:
      - log: |
          Error: sql.FailoverGroupsClient#CreateOrUpdate: Failure sending request: StatusCode=409 -- Original Error: Code="FailoverGroupUnableToPerformGroupOperationOnDatabases" Message="The operation cannot be performed due to multiple errors." Details=[{"code":"40688","message":"The databases 'shop' in server 'shop-north' and 'shop' in server 'shop-west' are already in a replication relation."}]
  - id: failover-pool
    when:
      message:
        - Failover ?Group
        - Elastic pool not found for server
    confidence: likely
    title: The secondary server has no elastic pool with the primary pool's name
    explanation: A failover group puts each copy in the pool of the same name on the partner server.
    fixes:
      - description: >-
          Create a pool of exactly that name on the secondary server, and add it to the failover group's depends_on.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/10226
    examples:
      - log: |
          Error: sql.FailoverGroupsClient#CreateOrUpdate: Failure sending request: StatusCode=0 -- Original Error: Code="FailoverGroupUnableToPerformGroupOperationOnDatabases" Message="The operation cannot be performed due to multiple errors." Details=[{"code":"40857","message":"Elastic pool not found for server: 'shop-west', elastic pool name: 'shop-north'."}]
  - id: failover-region
    match:
      message: InvalidFailoverGroupRegion
      azure.sdk: .+
    confidence: likely
    title: Both servers of the failover group are in the same region
    explanation: The partner server must be in another region than the primary.
    fixes:
      - description: >-
          Give the secondary server another `location`. That replaces it, so check first that it holds no database of
          its own.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/24027
    examples:
      - log: |
          Error: sql.FailoverGroupsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidFailoverGroupRegion" Message="Secondary server specified in a Failover Group cannot reside in the same region."
  - id: entra-admin
    match:
      message: InvalidExternalAdministratorSid
      azure.sdk: .+
    confidence: likely
    title: The object_id of the Entra administrator is empty or wrong
    explanation: It takes a bare GUID, and from azuread 3.0 `.id` is a path.
    fixes:
      - description: Pass the group's or user's object_id in azuread_administrator.
    examples:
      - log: |
          Error: creating Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Server Name: "sql-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "InvalidExternalAdministratorSid"
          Code: ""
          Message: "Invalid or missing external administrator object id."
          Activity Id: ""
  - id: firewall
    when:
      message: DenyPublicEndpoint|public network interface
    confidence: confirmed
    title: Firewall rules cannot be changed while the server's public access is off
    explanation: They apply only to the public endpoint.
    fixes:
      - description: If you use private endpoints, take the rules out of the configuration.
      - description: >-
          Or set public_network_access_enabled = true, which opens the server to every internet address that the rules
          allow.
        safety: destructive
    examples:
      - log: |
          Error: creating Firewall Rule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Firewall Rule Name: "office"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: DenyPublicEndpointEnabled: Unable to create or modify firewall rules when public network interface for the server is disabled.
  - id: entra-only
    when:
      message: AadOnly
    confidence: confirmed
    title: The SQL administrator cannot be changed while Entra-only authentication is on
    explanation: The request carries a login or password, or removes the Entra administrator.
    fixes:
      - description: Leave administrator_login_password unchanged.
      - description: >-
          Or set azuread_authentication_only = false in an apply of its own first. SQL passwords then sign in again,
          without Entra ID's checks.
        safety: destructive
    examples:
      - log: |
          Error: updating Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Server Name: "sql-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "AadOnlyAuthenticationIsEnabled"
          Code: ""
          Message: "Azure Active Directory Only Authentication is enabled. Please contact your system administrator."
          Activity Id: ""
  - id: login
    match:
      message: InvalidLoginName
      azure.sdk: .+
    confidence: confirmed
    title: The administrator login is a reserved or invalid name
    explanation: Names such as admin, administrator, sa, root and guest are refused.
    fixes:
      - description: Choose another administrator_login.
    examples:
      - log: |
          Error: creating Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Server Name: "sql-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "InvalidLoginName"
          Code: ""
          Message: "'admin' is not a valid name because it contains invalid characters."
          Activity Id: ""
  - id: size
    confidence: likely
    title: max_size_gb is not a size that this tier offers
    explanation: >-
      Basic stops at 2 GB, and the other tiers take only certain steps. Lowering sku_name keeps the old size unless
      you set it.
    fixes:
      - description: Set max_size_gb to a size that the tier allows.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18374
    examples:
      - log: |
          Error: creating Database (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Database Name: "orders"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidMaxSizeTierCombination: The tier 'Basic' does not support the database max size '34359738368'.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/mssql_server
