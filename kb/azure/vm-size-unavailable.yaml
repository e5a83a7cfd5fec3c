format: 1
title: The VM size is not available here
unmarked: true
match:
  message:
    any:
      - SkuNotAvailable
      - VMSizeNotSupported
      - VM size.{0,80} is (currently )?not (available|allowed|supported) in
      - requested size for resource .{1,300} is currently not available
      - failed for Capacity Restrictions
  azure.sdk: .+
capture:
  - (?P<size>(?-i:Standard_[A-Z]\w+))
  - in location '(?P<location>\w+)'
causes:
  - id: unknown
    match:
      message: provided for the VM size is not valid
      azure.sdk: .+
    confidence: likely
    title: The region has no VM size of that name
    explanation: It is misspelt, retired or not offered here. Names are written in full, such as Standard_D2s_v5.
    fixes:
      - description: Use one of the sizes that the error lists.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidParameter: The value D2s provided for the VM size is not valid. The valid sizes in the current region are: Standard_B1s,Standard_D2s_v5.
  - id: allocation-unit
    match:
      message: is not available in the cluster where|may not be available in the existing allocation unit
      azure.sdk: .+
    confidence: likely
    title: The hardware that the VM or its availability set runs on lacks this size
    explanation: A running VM can move only to sizes of its present cluster.
    fixes:
      - description: >-
          Choose one of the listed sizes.
      - description: >-
          Or, in a maintenance window, deallocate the VM and every other in its availability set, then apply. Their
          temporary disks are lost.
        safety: destructive
    examples:
      - log: |
          Error: updating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: OperationNotAllowed: Unable to resize the VM because the requested size Standard_E4s_v5 is not available in the cluster where the availability set is currently allocated.
  - id: restricted
    confidence: likely
    title: The size[[ {size}]] is not available to this subscription in {location|this region or zone}
    explanation: >-
      Azure restricts sizes by subscription, region and zone, most of all small and older ones on free subscriptions.
      More quota does not lift that.
    fixes:
      - description: Choose a size that shows no restriction, or another zone or region.
        commands:
          - az vm list-skus --location {location|LOCATION} --resource-type virtualMachines --all -o table
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: SkuNotAvailable: The requested VM size for resource 'Following SKUs have failed for Capacity Restrictions: Standard_B1s' is currently not available in location 'eastus'. Please try another size or deploy to a different location or different zone.
        says:
          - --location eastus
          - Standard_B1s
references:
  - https://learn.microsoft.com/en-us/azure/azure-resource-manager/resource-manager-sku-not-available-errors
  - https://learn.microsoft.com/azure/aks/quotas-skus-regions
