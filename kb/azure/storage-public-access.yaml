format: 1
title: The storage account forbids anonymous access
unmarked: true
match:
  message: PublicAccessNotPermitted|Public access is not permitted on this storage account
  azure.sdk: .+
place:
  argument: container_access_type
causes:
  - id: forbidden
    confidence: confirmed
    title: The container asks for anonymous access, which its account forbids
    explanation: >-
      The account's setting overrides every container's. Newer provider releases default it to false, and a policy may
      enforce that.
    fixes:
      - description: Set container_access_type = "private".
      - description: >-
          Only if the blobs really are public, set allow_nested_items_to_be_public = true on the account. Anyone with
          the URL can then read them, and other containers can be opened too.
        safety: destructive
    examples:
      - log: |
          Error: creating Container "assets": containers.Client#Create: Failure sending request: StatusCode=409 -- Original Error: Code="PublicAccessNotPermitted" Message="Public access is not permitted on this storage account."
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_container
