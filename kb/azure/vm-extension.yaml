format: 1
title: A VM extension failed
unmarked: true
match:
  message:
    any:
      - VMExtension(Provisioning(Error|Timeout)|HandlerNonTransientError)
      - VM has reported a failure when processing extension
      - VMAgentStatusCommunicationError
  azure.sdk: .+
capture:
  - processing extension '(?P<extension>[^']+)'
unless:
  message: vmssCSE|Kubernetes Cluster|requires outbound connectivity
causes:
  - id: no-agent
    match:
      message: allowExtensionOperations property is true
      azure.sdk: .+
    confidence: likely
    title: The VM was created without the agent that runs extensions
    explanation: provision_vm_agent defaults to false in azurerm_virtual_machine's os_profile_windows_config.
    fixes:
      - description: >-
          Set provision_vm_agent = true (and allow_extension_operations = true where it exists). Check the plan first,
          as that can replace the VM.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/24626
    examples:
      - log: |
          Error: creating Extension "setup" (Resource Group "rg-shop"): compute.VirtualMachineExtensionsClient#CreateOrUpdate: Failure sending request: StatusCode=409 -- Original Error: Code="OperationNotAllowed" Message="Please ensure VM Agent is installed on the VM and the osProfile.allowExtensionOperations property is true."
  - id: duplicate
    match:
      message: Multiple VMExtensions per handler
      azure.sdk: .+
    confidence: confirmed
    title: The VM already has an extension of this type
    explanation: A VM takes one of each type, whatever its name.
    fixes:
      - description: Merge the scripts into one extension, or use azurerm_virtual_machine_run_command.
    examples:
      - log: |
          Error: creating Extension (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Extension Name: "setup"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Multiple VMExtensions per handler not supported for OS type 'Windows'.
  - id: failed
    confidence: likely
    title: The extension[[ `{extension}`]] failed inside the VM
    explanation: >-
      Its script exited with an error, or it could not download its files or reach Azure. The logs are in the VM,
      under /var/log/azure or C:\WindowsAzure\Logs\Plugins.
    fixes:
      - description: Mend the script, its settings or the VM's outbound access.
      - description: >-
          Delete the failed extension before applying again, since it exists in Azure but not in the state. That
          uninstalls it and loses its status and output, so read those first.
        commands:
          - az vm extension delete --resource-group {azure.resource_group|RESOURCE_GROUP} --vm-name VM --name {extension|NAME}
        safety: destructive
    examples:
      - log: |
          Error: Code="VMExtensionProvisioningError" Message="VM has reported a failure when processing extension 'setup'. Error message: \"Enable failed: failed to execute command: command terminated with exit status=1\""
        says:
          - --name setup
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_extension
