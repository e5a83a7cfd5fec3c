format: 1
title: Proxmox waits for a guest agent that is not running
match:
  - message: QEMU guest agent is not running|waiting for the QEMU agent|error waiting for network interfaces from QEMU agent
  - kind: stall
    resource_type: proxmox_(vm_qemu|virtual_environment_vm)
    operation: creating|refreshing
causes:
  - id: not-running
    confidence: likely
    title: The provider waits for the VM's address from qemu-guest-agent, which is not running
    explanation: >-
      The agent is enabled on the VM, but most cloud images do not include it. A VM that fails to boot looks the same,
      so check its console.
    fixes:
      - description: >-
          Install and start qemu-guest-agent in the template or through cloud-init, or turn the agent off in the
          resource.
    examples:
      - log: |
          Error: 500 QEMU guest agent is not running
      - log: |
          proxmox_virtual_environment_vm.web: Creating...
          proxmox_virtual_environment_vm.web: Still creating... [29m40s elapsed]
          proxmox_virtual_environment_vm.web: Still creating... [29m50s elapsed]
          proxmox_virtual_environment_vm.web: Still creating... [30m0s elapsed]
references:
  - https://registry.terraform.io/providers/bpg/proxmox/latest/docs/resources/virtual_environment_vm
