format: 1
title: The state storage account has no address
match:
  - message:
      - Failed to get existing workspaces|Error (loading|refreshing|inspecting) states?
      - lookup (?P<account>\w+)\.blob\.core\.[\w.]+.{0,60}no such host
place:
  block: backend
causes:
  - id: no-such-account
    confidence: likely
    title: The storage account `{account}` for the state does not exist, or its name does not resolve here
    explanation: >-
      The backend does not create it. An account with a private endpoint also needs the privatelink DNS zone on
      this network.
    fixes:
      - description: Correct `storage_account_name` or create the account, then run init -reconfigure.
        commands:
          - az storage account show --name {account}
    examples:
      - log: |
          Error: Failed to get existing workspaces: containers.Client#ListBlobs: Failure sending request: StatusCode=0 -- Original Error: Get "https://acmestate.blob.core.windows.net/tfstate?comp=list": dial tcp: lookup acmestate.blob.core.windows.net: no such host
references:
  - https://developer.hashicorp.com/terraform/language/backend/azurerm
