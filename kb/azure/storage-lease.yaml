format: 1
title: A lease protects the blob or container
unmarked: true
causes:
  - id: leased
    match:
      message: There is currently a lease on the (blob|container)
      resource_type: azurerm_storage_(blob|container)
    confidence: likely
    title: Something holds a lease on this blob or container
    explanation: >-
      A VM leases its unmanaged disks, and a state lock leases its blob. A disk named by a plain vhd_uri string gives
      no order on destroy.
    fixes:
      - description: >-
          On destroy, make the VM go before its container: build vhd_uri from the container's attributes, or add
          depends_on.
      - description: >-
          Break the lease only once you know that no VM or run still holds it.
        safety: destructive
    examples:
      - log: |
          Error: deleting Container "vhds": containers.Client#Delete: Failure responding to request: StatusCode=412 -- Original Error: autorest/azure: Service returned an error. Status=412 Code="LeaseIdMissing" Message="There is currently a lease on the container and no lease ID was specified in the request."

            with azurerm_storage_container.main,
            on main.tf line 12, in resource "azurerm_storage_container" "main":
            12: resource "azurerm_storage_container" "main" {
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/14
