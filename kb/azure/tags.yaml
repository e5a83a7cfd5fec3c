format: 1
title: A tag is not valid
unmarked: true
causes:
  - id: invalid
    match:
      message: InvalidTag\w*|DuplicateTag\w*|TooManyTags|Tags count out of bound
      azure.sdk: .+
    confidence: likely
    title: A tag's name, or the number of tags, is not allowed
    explanation: Names cannot hold < > % & \ ? or /, and ignore case. Most resources take 50 tags, and some only 15.
    fixes:
      - description: >-
          Rename or remove the tag that the message names. Count those that a policy copies from the resource group
          too.
    references:
      - https://github.com/hashicorp/terraform/issues/31416
    examples:
      - log: |
          Error: creating Resource Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidTagNameCharacters: The tag names 'team/owner' have reserved characters.
      - log: |
          Error: creating Api Management "apim-shop" (Resource Group "rg-shop"): apimanagement.ServiceClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidParameters" Message="Invalid parameter: Tags count out of bound. Maximum count value is 15."
  - id: length
    match:
      message: maximum length for a tag (key|value) is \d+ characters|a maximum of 50 tags can be applied
    confidence: confirmed
    title: A tag is too long, or there are too many
    explanation: >-
      A name can have 512 characters (128 on a storage account), a value 256, and a resource 50 tags.
    fixes:
      - description: Shorten it, for example with substr(), or remove some tags.
    examples:
      - log: |
          Error: the maximum length for a tag value is 256 characters: the value for "notes" is 300 characters
references:
  - https://github.com/coreos/tectonic-installer/issues/596
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/1511
