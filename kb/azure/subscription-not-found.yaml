format: 1
title: The subscription is not visible to the caller
unmarked: true
match:
  - message: \b(SubscriptionNotFound|InvalidSubscriptionId|MissingSubscription)\b
    azure.sdk: .+
  - message: provided subscription ID .{0,60} is not known by Azure CLI|was not found in your Azure CLI credentials
  - message: Subscription '[^']{0,60}' not found\. Check the spelling|subscription of '[^']{0,60}' doesn't exist
    azure.sdk: .+
unless:
  message: Microsoft\.Storage|Storage Account|storage\.AccountsClient
place:
  block: provider
causes:
  - id: no-scope
    when:
      message: MissingSubscription\b|InvalidSubscriptionId
    confidence: likely
    title: The request went out with no valid subscription or scope in its path
    explanation: >-
      The subscription ID is empty or holds quotes or spaces, or a `scope` is a bare GUID instead of
      /subscriptions/GUID. Git Bash also rewrites arguments that start with a slash.
    fixes:
      - description: Correct subscription_id or the scope. In Git Bash, export MSYS_NO_PATHCONV=1.
      - description: >-
          "resourceGroups" or "providers" in its place means that the ID was empty. Set ARM_SUBSCRIPTION_ID, or
          subscription_id in both the provider and the backend.
        when:
          message: identifier '(resourceGroups|providers)'
    examples:
      - log: |
          Error: retrieving Resource Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"): unexpected status 400 (400 Bad Request) with error: InvalidSubscriptionId: The provided subscription identifier 'prod' is malformed or invalid.
  - id: wrong-tenant
    unless:
      message: MissingSubscription\b|InvalidSubscriptionId
    confidence: likely
    title: The signed-in identity cannot see this subscription
    explanation: >-
      The ID is wrong (often a tenant ID or a leftover ARM_SUBSCRIPTION_ID), the subscription is in another tenant, or
      the Azure CLI's cached list predates it.
    fixes:
      - description: Compare the ID with those that you can see, and log in to the right tenant.
        commands:
          - az account list --refresh -o table
          - az login --tenant TENANT_ID
    examples:
      - log: |
          Error: unable to build authorizer for Resource Manager API: could not configure AzureCli Authorizer: the provided subscription ID "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa" is not known by Azure CLI
      - log: |
          Error: building account: running Azure CLI: exit status 1: ERROR: Subscription '0000' not found. Check the spelling and casing and try again.
references:
  - https://github.com/Azure/azure-cli/issues/30953
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/azure_cli
