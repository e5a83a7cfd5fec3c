format: 1
title: The storage account's own endpoint does not answer
unmarked: true
match:
  message:
    any:
      - (static website|queue properties|share properties|blob properties).{0,400}(context deadline exceeded|no such host|i/o timeout|ResourceNotFound|connection reset)
      - (waiting for the Data Plane|Service to become available).{0,400}(context deadline exceeded|no such host|i/o timeout|ResourceNotFound|connection reset)
unless:
  provider: (?!az).+
  message: amazonaws\.com|googleapis\.com
causes:
  - id: not-ready
    when:
      message: ResourceNotFound
    confidence: likely
    title: The new storage account's endpoints were not ready when the provider read them
    explanation: >-
      They lag behind the account, above all when an account of the same name was just deleted and DNS still points at
      the old one.
    fixes:
      - description: >-
          Wait some minutes and run again, and avoid reusing a name straight away. If the account is sound but now
          tainted, untaint it first.
    examples:
      - log: |
          Error: retrieving static website properties for Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Storage Account Name: "stshop"): executing request: unexpected status 404 (404 The specified resource does not exist.) with ResourceNotFound: The specified resource does not exist.
  - id: unreachable
    unless:
      message: ResourceNotFound
    confidence: likely
    title: This machine cannot reach the storage account's blob, queue or file endpoint
    explanation: >-
      The provider reads them even if you use none. With a private endpoint, each needs a private DNS record and a
      route from here.
    fixes:
      - description: >-
          Mend DNS or run inside the network. Or, from azurerm 4.9, skip those reads in the provider's features block.
        hcl: |
          storage {
            data_plane_available = false
          }
    examples:
      - log: |
          Error: retrieving static website properties for Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Storage Account Name: "stshop"): accounts.Client#GetServiceProperties: Failure sending request: StatusCode=0 -- Original Error: context deadline exceeded
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/30893
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20257
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/22992
examples:
  - log: |
      Error: reading static website configuration: Get "https://shop.s3.amazonaws.com/?website=": dial tcp: lookup shop.s3.amazonaws.com: no such host
    cause: null
