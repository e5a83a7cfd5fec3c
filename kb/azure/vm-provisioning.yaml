format: 1
title: The VM's operating system did not finish provisioning
unmarked: true
match:
  message: OSProvisioning(TimedOut|ClientError|InternalError)
  azure.sdk: .+
causes:
  - id: not-ready
    confidence: likely
    title: The VM started, but its guest agent never reported that it was ready
    explanation: >-
      A custom image was not generalised (sysprep or waagent -deprovision) or lacks the agent. With a Marketplace
      image it is usually intermittent: a slow first boot, a long cloud-init script or an old image version.
    fixes:
      - description: >-
          Read the boot log. Generalise a custom image or attach its disk instead; otherwise retry with a newer image
          or a larger size. A longer `timeouts` block does not help, as the limit is Azure's.
        commands:
          - az vm boot-diagnostics get-boot-log --resource-group {azure.resource_group|RESOURCE_GROUP} --name {azure.name|VM}
      - description: >-
          The new VM exists but is not in the state: import it if it came up after all, and otherwise delete it.
        safety: destructive
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "OSProvisioningTimedOut"
          Code: ""
          Message: "OS Provisioning for VM 'vm-web' did not finish in the allotted time. The VM may still finish provisioning successfully."
          Activity Id: ""
references:
  - https://github.com/berops/claudie/issues/386
  - https://github.com/microsoft/azure-pipelines-tasks/issues/9549
