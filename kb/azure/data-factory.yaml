format: 1
title: Data Factory refuses a change
unmarked: true
causes:
  - id: in-use
    match:
      message: document cannot be deleted since it is referenced by
      azure.sdk: .+
    confidence: likely
    title: A pipeline, dataset or data flow still names this object
    explanation: Names inside JSON create no dependency, so {tool} deletes the object before what uses it.
    fixes:
      - description: >-
          Remove or update the user that the message names first, and give it depends_on for this object. It may have
          been made outside this state.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22514
    examples:
      - log: |
          Error: deleting Data Flow "orders" (Resource Group "rg-shop"): datafactory.DataFlowsClient#Delete: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="The document cannot be deleted since it is referenced by nightly."
  - id: reference
    match:
      message: failed because of invalid reference
      azure.sdk: .+
    confidence: likely
    title: The definition names a linked service, dataset or pipeline that is not in the factory
    explanation: >-
      A name inside JSON gives no ordering, and objects saved only to the factory's Git branch are not published.
    fixes:
      - description: Correct the name, and take it from that resource's name attribute or add depends_on.
    references:
      - https://github.com/Azure-Player/azure.datafactory.tools/issues/93
    examples:
      - log: |
          Error: creating Data Factory Pipeline (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: The document creation or update failed because of invalid reference 'orders'.
  - id: trigger
    match:
      message: TriggerEnabledCannotUpdate|trigger needs to be disabled first
      azure.sdk: .+
    confidence: likely
    title: A running trigger cannot be changed
    explanation: It must be stopped first.
    fixes:
      - description: Apply with activated = false, make the change, then turn it on again.
    examples:
      - log: |
          Error: creating Data Factory Trigger Schedule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: TriggerEnabledCannotUpdate: Cannot update enabled Trigger; the trigger needs to be disabled first.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_pipeline
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/data_factory_trigger_schedule
