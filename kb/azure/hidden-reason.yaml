format: 1
title: An early provider dropped Azure's explanation
rank: fallback
unmarked: true
causes:
  - id: dropped
    match:
      message: autorest:DoErrorUnlessStatusCode (?P<status>4\d\d)
    confidence: possible
    title: Azure refused the request ({status}), and this old provider does not show why
    explanation: >-
      The reason is in the reply's body. With 400 it is often an invalid name, or an address or name where a resource
      ID belongs.
    fixes:
      - description: Upgrade the provider, or read the reply in the activity log or with TF_LOG=DEBUG.
    examples:
      - log: |
          Error: autorest:DoErrorUnlessStatusCode 400 PUT https://management.azure.com/subscriptions/0/resourceGroups/rg-shop failed with 400 Bad Request
references:
  - https://github.com/hashicorp/terraform/issues/5829
