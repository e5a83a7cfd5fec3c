format: 1
title: A VM was changed while it was being deleted
causes:
  - id: association
    match:
      message: is not allowed on VM \S+ since the VM is (either )?marked for deletion
      azure.sdk: .+
    confidence: likely
    title: A network interface's association was removed while its VM was being deleted
    explanation: The VM and the association both refer only to the interface, so they are destroyed in parallel.
    fixes:
      - description: >-
          Run it again. To prevent it, list the backend pool and security group associations in the VM's depends_on.
    examples:
      - log: |
          Error: waiting for removal of Backend Address Pool Association for NIC "web" (Resource Group "shop"): Code="OperationNotAllowed" Message="Operation 'startTenantUpdate' is not allowed on VM 'web' since the VM is marked for deletion. You can only retry the Delete operation (or wait for an ongoing one to complete)." Details=[]
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6669
  - https://github.com/hashicorp/terraform-azurerm-terraform-enterprise/pull/78
