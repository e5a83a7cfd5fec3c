format: 1
title: Cosmos DB refuses a setting
unmarked: true
causes:
  - id: one-change
    match:
      message: Cannot (update|add or remove) [\w ]{1,80} and (update )?other properties
      azure.sdk: .+
    confidence: likely
    title: Cosmos DB takes this change only by itself
    explanation: Regions, write locations and the backup mode cannot change in the same request as other settings.
    fixes:
      - description: >-
          Make that change in one apply and the others in the next. If it is your only change, upgrade the provider.
    examples:
      - log: |
          Error: updating Database Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Database Account Name: "cosmos-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Cannot update EnableMultipleWriteLocations and other properties at the same time.
  - id: paths
    match:
      message: partition key component definition path|special mandatory indexing path
      azure.sdk: .+
    confidence: likely
    title: A partition key or indexing path is not in the form that Cosmos DB takes
    explanation: Paths start with a slash, and an indexing policy must include or exclude the root.
    fixes:
      - description: Write partition key paths as "/id", and list "/*" in an included_path or excluded_path block.
    examples:
      - log: |
          Error: creating Container (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Container Name: "orders"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: The partition key component definition path 'id' could not be accepted, failed near position '0'.
  - id: geo-location
    match:
      message:
        any:
          - each `geo_location` needs to
          - maximum value for a failover priority
          - needs to be a `geo_location` with a `failover_priority`
    confidence: confirmed
    title: The geo_location blocks need distinct regions and priorities from 0 upwards
    explanation: The write region has failover_priority 0, and the others follow without a gap.
    fixes:
      - description: List each region once, and number the priorities 0, 1, 2.
    examples:
      - log: |
          Error: there needs to be a `geo_location` with a `failover_priority` of `0`
  - id: throughput-later
    match:
      message: has not been created with and? initial throughput
    confidence: likely
    title: Throughput cannot be added to a database or container that was created without it
    explanation: >-
      Whether it has its own throughput or shares its parent's is fixed at creation. The provider adds this hint
      whenever Azure finds no throughput to change.
    fixes:
      - description: >-
          Remove throughput and autoscale_settings here. To change the mode, create a new container and copy the data.
    examples:
      - log: |
          Error: setting Throughput for Container "orders": not found - If the collection has not been created with an initial throughput, you cannot configure it later
  - id: serverless
    match:
      message: not supported (for|on) serverless accounts
      azure.sdk: .+
    confidence: likely
    title: A serverless account takes no provisioned throughput
    explanation: The account has the EnableServerless capability.
    fixes:
      - description: Remove throughput and autoscale_settings from its databases and containers.
    examples:
      - log: |
          Error: creating Cosmosdb Sql Container (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Setting offer throughput or autopilot on container is not supported for serverless accounts.
  - id: free-tier
    match:
      message: Free tier has already been applied
      azure.sdk: .+
    confidence: likely
    title: Another account already uses the subscription's one free tier
    explanation: Only one Cosmos DB account in a subscription can have it.
    fixes:
      - description: Set free_tier_enabled = false (enable_free_tier before azurerm 4).
    examples:
      - log: |
          Error: creating Cosmosdb Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Free tier has already been applied to another Azure Cosmos DB account in this subscription.
  - id: throughput-limit
    match:
      message: configured with a total throughput limit
      azure.sdk: .+
    confidence: likely
    title: The account's total throughput limit would be exceeded
    explanation: Each database or container with its own throughput adds at least 400 RU/s.
    fixes:
      - description: >-
          Raise total_throughput_limit in the account's capacity block, or share one database's throughput among its
          containers.
    examples:
      - log: |
          Error: creating Cosmosdb Sql Database (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Your account is currently configured with a total throughput limit of 1000 RU/s.
  - id: id-index
    match:
      message: index with '_id' key is required
      azure.sdk: .+
    confidence: likely
    title: A MongoDB collection must declare its _id index
    explanation: The API refuses a list of indexes that leaves it out.
    fixes:
      - description: Add an index block with keys = ["_id"] and unique = true.
    examples:
      - log: |
          Error: creating Cosmosdb Mongo Collection (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: index with '_id' key is required
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_account
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_sql_container
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cosmosdb_mongo_collection
