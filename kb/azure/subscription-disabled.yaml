format: 1
title: The subscription is disabled
unmarked: true
match:
  message: ReadOnlyDisabledSubscription|\bDisabledSubscription|is disabled and therefore marked as read only
  azure.sdk: .+
causes:
  - id: disabled
    confidence: confirmed
    title: The subscription[[ {azure.subscription}]] is disabled, so Azure accepts no changes
    explanation: That follows an expired trial, used-up credit, an unpaid bill or a cancellation.
    fixes:
      - description: >-
          Reactivate it in the portal's billing pages, or point subscription_id at one whose state is Enabled.
        commands:
          - az account list --all --refresh -o table
    examples:
      - log: |
          Error: creating Resource Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: ReadOnlyDisabledSubscription: The subscription '5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa' is disabled and therefore marked as read only. You cannot perform any write actions on this subscription until it is re-enabled.
references:
  - https://github.com/microsoft/vscode-azureappservice/issues/1424
