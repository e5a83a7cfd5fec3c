format: 1
title: An operation that Azure had accepted failed
rank: fallback
unmarked: true
match:
  - azure.code: .+
    azure.sdk: .+
  - message: Couldn't parse Azure API Response into a friendly error
unless:
  azure.status: '[45]\d\d'
  azure.code: Invalid\w*|BadRequest|Validation\w*|\w*(Invalid|NotSupported|NotAllowed|Unsupported)\w*|ParameterOutOfRange
causes:
  - id: failed
    confidence: possible
    title: Azure accepted the request, then failed to carry it out[[ ({azure.code})]]
    explanation: >-
      The resource may be left in a Failed state, and outside the state file. The reason is often transient.[[ Azure
      said: {azure.reason}]][[ The details add: {azure.inner_reason}]]
    fixes:
      - description: >-
          Read the failed operation in the resource group's activity log, which has the inner error. Import what was
          half-created and run again; if it repeats, give Azure support the correlation ID.
      - description: Or delete what was half-created, once you know that it is new and holds no data.
        safety: destructive
    examples:
      - log: |
          Error: waiting for creation of Workspace "shop" (Resource Group "rg-shop"): Code="ResourceOperationFailure" Message="The resource operation completed with terminal provisioning state 'Failed'."
      - log: |
          Error: creating Ledger "shop": polling after Create: polling failed: the Azure API returned the following error:

          Status: "Failed"
          Code: "Unknown"
          Message: "Couldn't parse Azure API Response into a friendly error - please see the original HTTP Response for more details (and file a bug so we can fix this!)."
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22923
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/17565
