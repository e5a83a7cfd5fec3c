format: 1
title: A storage account does not support a setting
unmarked: true
causes:
  - id: parent-directory
    match:
      message: The specified parent path does not exist
      azure.sdk: .+
    confidence: likely
    title: The directory that this goes into does not exist in the file share
    explanation: Azure Files creates no directories by itself, and a `path` written as a string gives no ordering.
    fixes:
      - description: >-
          Create every level with azurerm_storage_share_directory, parents first, and take `path` from that resource's
          name or add depends_on.
    references:
      - https://github.com/nikawang/dify-azure-terraform/issues/12
    examples:
      - log: |
          Error: creating File "app.conf" (File Share "shop" / Account "stshop"): executing request: unexpected status 404 (404 The specified parent path does not exist.) with ParentNotFound: The specified parent path does not exist.

            with azurerm_storage_share_file.shop,
  - id: page-size
    match:
      message: must be aligned to a 512.byte boundary
      azure.sdk: .+
    confidence: likely
    title: A page blob's size is not a multiple of 512 bytes
    explanation: Page blobs are meant for disks; an ordinary file seldom has such a size.
    fixes:
      - description: Set type = "Block" on azurerm_storage_blob, unless the file is a VHD.
    references:
      - https://github.com/okd-project/okd/issues/302
    examples:
      - log: |
          Error: Error creating Blob "setup.json" (Container "files" / Account "stshop"): Error PutPageBlob: blobs.Client#PutPageBlob: Invalid input: `input.BlobContentLengthBytes` must be aligned to a 512-byte boundary
  - id: page-blob
    match:
      message: source blob \S+ is not a page blob
      azure.sdk: .+
    confidence: likely
    title: The VHD is stored as a block blob, and images and disks need a page blob
    explanation: A blob's type is fixed when it is uploaded, and a copy keeps its source's type.
    fixes:
      - description: 'Upload the VHD again as a page blob: type = "Page" on azurerm_storage_blob.'
    references:
      - https://github.com/okd-project/okd/issues/169
    examples:
      - log: |
          Error: compute.ImagesClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidParameter" Message="The source blob https://stshop.blob.core.windows.net/vhd/shop.vhd is not a page blob."

            with azurerm_image.shop,
  - id: combination
    match:
      message: (creating|updating) (Azure )?Storage Account.{0,400}InvalidInput.{0,20}One of the request inputs is not valid
      azure.sdk: .+
    confidence: possible
    title: The account's kind, tier and replication probably do not go together
    explanation: BlobStorage accounts have no ZRS, and Premium ones only LRS or ZRS.
    fixes:
      - description: >-
          For an account that does not exist yet, use account_kind = "StorageV2", or another account_replication_type
          or account_tier.
      - description: >-
          On an existing account, a new account_tier replaces it and loses all its data, as do most changes of kind
          and a move to or from zone replication. Copy the data out first.
        safety: destructive
    examples:
      - log: |
          Error: creating Storage Account (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidInput: One of the request inputs is not valid.
  - id: hierarchical
    match:
      message: (BlobApi|Feature)NotYetSupportedForHierarchicalNamespaceAccounts
    confidence: likely
    title: This blob operation is not offered on an account with `is_hns_enabled`
    explanation: Data Lake accounts support only part of the blob API.
    fixes:
      - description: >-
          Use azurerm_storage_data_lake_gen2_filesystem and its paths, or drop the feature; upgrade the provider if it
          is old.
    examples:
      - log: |
          Error: Error creating container "raw" in storage account "shoplake": storage: service returned error: StatusCode=400, ErrorCode=BlobApiNotYetSupportedForHierarchicalNamespaceAccounts
  - id: key-missing
    match:
      message: Missing(Encryption)?KeyvaultProperties|keyvault properties are missing
      azure.sdk: .+
    confidence: likely
    title: Encryption is set to use Key Vault, but no key is given
    explanation: Early providers' account_encryption_source = "Microsoft.Keyvault" could not name a key.
    fixes:
      - description: >-
          Remove account_encryption_source. Set the key in a customer_managed_key block or with
          azurerm_storage_account_customer_managed_key.
    examples:
      - log: |
          Error: creating Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: MissingKeyvaultProperties: The encryption keyvault properties are missing from the request.
  - id: feature
    match:
      message: FeatureNotSupportedForAccount|not supported for the account
      azure.sdk: .+
    confidence: likely
    title: This kind of storage account lacks the feature
    explanation: >-
      Accounts with a hierarchical namespace have no versioning, change feed or point-in-time restore, and Premium
      accounts offer only one service.
    fixes:
      - description: Remove the setting that the message names, often in blob_properties.
      - description: >-
          Or use a Standard StorageV2 account without is_hns_enabled. Changing account_tier or is_hns_enabled replaces
          an existing account and loses all its data.
        safety: destructive
    examples:
      - log: |
          Error: creating Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: FeatureNotSupportedForAccount: Versioning is not supported for the account.
  - id: kind
    match:
      message:
        any:
          - AccountTypeNotSupported
          - RedundancyConfigurationNotAvailableInRegion
          - 'request parameters are invalid: (kind|sku)'
          - StorageAccountTypeConversionNotAllowed
      azure.sdk: .+
    confidence: likely
    title: account_kind, account_tier and account_replication_type do not go together here
    explanation: >-
      Premium offers only LRS and ZRS, FileStorage and BlockBlobStorage usually need Premium, and not every region has
      zones or a pair.
    fixes:
      - description: >-
          For an account that does not exist yet, choose a combination that the region offers; StorageV2, Standard and
          LRS is always one.
      - description: >-
          On an existing account, a new account_tier replaces it and loses all its data, as do most changes of kind
          and a move to or from zone replication. Copy the data out first.
        safety: destructive
    examples:
      - log: |
          Error: creating Storage Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidValuesForRequestParameters: Values for request parameters are invalid: kind, sku.
  - id: service
    match:
      message:
        any:
          - account .{1,300} does not support (Static Websites|queues|tables)
          - (blob|share|queue)_properties. (aren't|are not) supported for account kind
          - static_website. (aren't|is not) supported for account kind
    confidence: likely
    title: This kind of storage account does not offer that service
    explanation: >-
      Premium, BlobStorage and FileStorage accounts each offer only some services. An empty block counts as using one.
    fixes:
      - description: Remove the block or resource.
      - description: >-
          Or use a Standard StorageV2 account. Changing account_tier replaces an existing account and loses all its
          data.
        safety: destructive
    examples:
      - log: |
          Error: `share_properties` aren't supported for account kind "BlockBlobStorage" in sku tier "Premium"
  - id: lifecycle
    match:
      message: InvalidManagementPolicyRule|ManagementPolicy rule \S+ is invalid
      azure.sdk: .+
    confidence: likely
    title: A lifecycle rule uses something that the account does not have
    explanation: >-
      Rules by last access need access tracking, and archiving is not offered on zone-redundant or Premium accounts.
    fixes:
      - description: >-
          Set last_access_time_enabled = true in blob_properties, or remove the action that the message names.
    examples:
      - log: |
          Error: creating Storage Management Policy (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidManagementPolicyRule: ManagementPolicy rule old is invalid. Invalid value for parameter : baseBlob.
  - id: share
    match:
      message: InvalidHeaderValue
      resource_type: azurerm_storage_share
      azure.sdk: .+
    confidence: likely
    title: The share's quota, tier or protocol does not suit its account
    explanation: >-
      A Premium share needs a quota of at least 100 GB, NFS needs a FileStorage account, and more than 5120 GB needs
      large file shares.
    fixes:
      - description: >-
          Correct quota, access_tier or enabled_protocol, or set large_file_share_enabled on the account.
    examples:
      - log: |
          Error: creating Storage Share (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidHeaderValue: The value for one of the HTTP headers is not in the correct format.

            with azurerm_storage_share.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_account_customer_managed_key
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_management_policy
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/storage_share
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3590
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/302
