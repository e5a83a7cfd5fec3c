format: 1
title: The resource's state does not allow the change
rank: family
unmarked: true
match:
  - message:
      any:
        - (is|are) (in|not in) (a |the )?.?(failed|stopped|deallocated|succeeded|running|dropping).? (provisioning |power )?state
        - failed provisioning state
        - in dropping state
        - when the VM is not running
        - not allowed (on|while|when) .{0,80}(stopped|deallocated)
        - ServerStopped\w*
        - managed cluster is not running
    azure.sdk: .+
  - message: since the VM is either deallocated|requires the VM to be running
    azure.sdk: .+
  - message:
      any:
        - (database|cluster|server|pool) is (paused|stopped|not in an accessible state)
        - on a paused database
        - is not in a provisioned state
    azure.sdk: .+
unless:
  message: Resource is in Updating state|RetryableError
causes:
  - id: running
    match:
      message:
        any:
          - since the VM is (running|not deallocated)
          - retry after VM is deallocated
          - Please (stop/)?deallocate (the (VM|virtual machine)|and)
          - (added|removed) (to|from) a running virtual machine
          - not allowed while the VM is running
      azure.sdk: .+
    confidence: likely
    title: This change needs the VM to be deallocated
    explanation: Shutting it down from inside is not enough.
    fixes:
      - description: >-
          In a maintenance window, deallocate it, apply, and start it again. Its temporary disk is lost.
        commands:
          - az vm deallocate --resource-group {azure.resource_group|RESOURCE_GROUP} --name VM
        safety: destructive
    examples:
      - log: |
          Error: updating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: OperationNotAllowed: Updates to encryptionSettings is not allowed when VM is allocated, Please retry after VM is deallocated
      - log: |
          Error: updating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: PropertyChangeNotAllowed: Updating Host of VM 'vm-web' is not allowed as the VM is currently allocated. Please Deallocate the VM and retry the operation.
  - id: extension
    when:
      message: Cannot modify extensions in the VM when
    confidence: likely
    title: The VM is stopped, and its extensions change only while it runs
    explanation: >-
      Destroying a VM, or changing an extension's tags, touches the extension first. Auto-shutdown is a usual reason
      for the stop.
    fixes:
      - description: Start the VM, and run again.
        commands:
          - az vm start --resource-group {azure.resource_group|RESOURCE_GROUP} --name VM
      - description: >-
          If the VM is being destroyed anyway, forget the extension, which goes with it. Whatever is left of it then
          goes unmanaged.
        commands:
          - '{tool} state rm {address|ADDRESS}'
        safety: destructive
    references:
      - https://github.com/microsoft/AzureTRE/issues/2138
    examples:
      - log: |
          Error: deleting Extension (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Extension Name: "setup"): performing Delete: unexpected status 409 (409 Conflict) with error: OperationNotAllowed: Cannot modify extensions in the VM when the VM is not running.
  - id: not-running
    confidence: possible
    title: The resource is stopped, failed or being deleted, so Azure refuses this operation
    explanation: >-
      Stopped VMs, clusters and servers accept few changes. One left Failed by an earlier attempt blocks the next, and
      one being deleted still holds its name.
    fixes:
      - description: Start it, or wait for the deletion to end.
      - description: If it never finished creating and holds no data, delete it in Azure and run again.
        safety: destructive
    examples:
      - log: |
          Error: creating Database Account "cosmos-shop" (Resource Group "rg-shop"): Code="BadRequest" Message="DatabaseAccount cosmos-shop is in a failed provisioning state because the previous attempt to create it was not successful."
      - log: |
          Error: compute.VirtualMachinesClient#RunCommand: Code="OperationNotAllowed" Message="The operation requires the VM to be running (or set to run)."
      - log: |
          Error: sql.DatabasesClient#Update: Code="UpdateNotAllowedOnPausedDatabase" Message="User attempted to perform an update on a paused database."
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/477
