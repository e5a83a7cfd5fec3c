format: 1
title: The provider could not register resource providers
unmarked: true
match:
  - message:
      any:
        - ensuring Resource Providers are registered
        - necessary permissions to register Resource Providers
        - Terraform automatically attempts to register the (Azure )?Resource Providers
        - Cannot register providers?:? Microsoft\.
  - message: Unable to list provider registration status|populating Resource Provider cache
unless:
  message:
    any:
      - AADSTS
      - SubscriptionNotFound
      - InvalidSubscriptionId
      - InvalidAuthenticationTokenTenant
      - x509:|no such host|dial tcp|proxyconnect|az login
      - DisabledSubscription
place:
  block: provider
causes:
  - id: cannot-list
    when:
      message: Unable to list provider registration|populating Resource Provider cache
    confidence: likely
    title: The identity cannot read the subscription, or its credentials do not work
    explanation: >-
      Listing resource providers is the provider's first call, so bad credentials, a wrong subscription ID, or a
      service principal without a role there all show up at this point.
    fixes:
      - description: >-
          Check the subscription and tenant IDs, and give the identity a role, such as Contributor, in that
          subscription.
        commands:
          - az role assignment list --all --assignee {azure.object_id|CLIENT_ID} -o table
    examples:
      - log: |
          Error: populating Resource Provider cache: listing Resource Providers: loading results: unexpected status 403 (403 Forbidden) with error: AuthorizationFailed: The client 'shop-ci' with object id '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' does not have authorization to perform action 'Microsoft.Resources/subscriptions/providers/read' over scope '/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa' or the scope is invalid.
  - id: retired
    when:
      message: InvalidResourceNamespace
    confidence: likely
    title: This azurerm release tries to register a resource provider that Azure has retired
    explanation: >-
      Its list of namespaces is built in, so an old release fails on every subscription that lacks that one.
    fixes:
      - description: >-
          Upgrade azurerm, or set skip_provider_registration = true (before 4.0) or resource_provider_registrations =
          "none".
    examples:
      - log: |
          Error: Error ensuring Resource Providers are registered.

          Original Error: Cannot register provider Microsoft.TimeSeriesInsights with Azure Resource Manager: unexpected status 404 with error: InvalidResourceNamespace: The resource namespace 'Microsoft.TimeSeriesInsights' is invalid.
  - id: not-allowed
    unless:
      message: Unable to list provider registration|populating Resource Provider cache|InvalidResourceNamespace
    confidence: likely
    title: azurerm could not register its default resource providers on the subscription
    explanation: >-
      Before 5.0 it registers a long list at start, whether you use them or not. That needs permission on the whole
      subscription, and can be slow or time out on a new one.
    fixes:
      - description: >-
          Turn it off in the provider block; before azurerm 4.0, write skip_provider_registration = true instead.
        hcl: |
          resource_provider_registrations = "none"
      - description: Have an administrator register the ones that you do use.
        commands:
          - az provider register --namespace NAMESPACE
    examples:
      - log: |
          Error: Terraform does not have the necessary permissions to register Resource Providers.
          Terraform automatically attempts to register the Azure Resource Providers it supports, to
          ensure it is able to provision resources.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs
