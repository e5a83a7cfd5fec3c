format: 1
title: Event Grid, Event Hubs or Service Bus refuses a setting
unmarked: true
causes:
  - id: handshake
    match:
      message: Webhook (endpoint )?validation (handshake )?failed|attempt to validate the provided (azure )?endpoint
      azure.sdk: .+
    confidence: likely
    title: The endpoint did not answer Event Grid's validation request
    explanation: >-
      Event Grid calls it while the subscription is created, so its code must already be deployed, reachable and echo
      the validation code.
    fixes:
      - description: Deploy the handler first, check its URL, key and access restrictions, then run again.
    references:
      - https://github.com/Azure/azure-cli/issues/21006
    examples:
      - log: |
          Error: creating Eventgrid Event Subscription (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: UrlValidation: Webhook validation handshake failed for https://hooks.example.com/orders.
  - id: no-function
    match:
      message: Destination endpoint not found|Resource should pre-exist before attempting this operation
      azure.sdk: .+
    confidence: likely
    title: The subscription's destination does not exist yet
    explanation: >-
      Creating a function app does not create its functions; they exist once the code is deployed.
    fixes:
      - description: >-
          Deploy the code before the subscription, and check that function_id ends in /functions/NAME.
    examples:
      - log: |
          Error: creating Eventgrid Event Subscription (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: EndpointValidation: Destination endpoint not found. Resource should pre-exist before attempting this operation.
  - id: system-topic
    match:
      message: Only one system topic is allowed per source
      azure.sdk: .+
    confidence: likely
    title: The source already has a system topic
    explanation: >-
      Azure creates one itself for an earlier event subscription, or for Defender's malware scanning.
    fixes:
      - description: Import that topic, or subscribe to it by its name.
        commands:
          - az eventgrid system-topic list --output table
    examples:
      - log: |
          Error: creating Eventgrid System Topic (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidRequest: Only one system topic is allowed per source.
  - id: basic-tier
    match:
      message: is using 'Basic' tier|not (valid|supported) for (the )?'?Basic'? tier
      azure.sdk: .+
    confidence: likely
    title: The Basic tier lacks this feature
    explanation: >-
      Basic Service Bus has no topics or sessions; Basic Event Hubs has one day's retention and one consumer group.
    fixes:
      - description: Set sku = "Standard" or higher, or remove the setting.
    examples:
      - log: |
          Error: creating Servicebus Topic (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: SubCode=40000. Cannot operate on type Topic because the namespace 'sb-shop' is using 'Basic' tier.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_event_subscription
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/eventgrid_system_topic
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/servicebus_topic
