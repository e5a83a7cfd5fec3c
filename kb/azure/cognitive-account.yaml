format: 1
title: An AI services account cannot be created as written
causes:
  - id: kind
    match:
      message: ApiSetDisabledForCreation
      azure.sdk: .+
    confidence: likely
    title: Azure no longer creates accounts of this `kind`
    explanation: The service was retired or has moved to another resource type, as Bing did.
    fixes:
      - description: Use its successor's kind; for another resource type, use azapi_resource or a template deployment.
    examples:
      - log: |
          Error: creating Account (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApiSetDisabledForCreation: It's not allowed to create new accounts with type 'Bing.SpellCheck.v7'.
  - id: properties
    match:
      message: ApiPropertiesInvalid
      azure.sdk: .+
    confidence: likely
    title: The request holds a property that this `kind` of account does not take
    explanation: >-
      Arguments such as qna_runtime_endpoint belong to one kind, and some provider releases send them empty for all.
    fixes:
      - description: Remove that argument. If you do not set it, upgrade the provider.
    examples:
      - log: |
          Error: creating Account (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApiPropertiesInvalid: The given 'apiProperties' is invalid. Validation errors: Property 'qnaRuntimeEndpoint' has not been defined and the schema does not allow additional properties.
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/9635
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/7214
