format: 1
title: A deny assignment blocks the call
unmarked: true
match:
  message: DenyAssignmentAuthorizationFailed|denied because of the deny assignment
  azure.sdk: .+
causes:
  - id: denied
    confidence: confirmed
    title: A deny assignment protects this resource, whatever roles you hold
    explanation: >-
      Azure puts them on resource groups that a service manages, such as those of Databricks, managed applications and
      deployment stacks.
    fixes:
      - description: >-
          Make the change through the resource that owns the group, or put your resource in a group of your own.
    examples:
      - log: |
          Error: deleting Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Storage Account Name: "dbstorage1"): performing Delete: unexpected status 403 (403 Forbidden) with error: DenyAssignmentAuthorizationFailed: The client 'shop-ci' with object id '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' has permission to perform action 'Microsoft.Storage/storageAccounts/delete'; however, the access is denied because of the deny assignment with name 'System deny assignment created by Azure Databricks'.
references:
  - https://learn.microsoft.com/azure/role-based-access-control/deny-assignments
