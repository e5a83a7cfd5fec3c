format: 1
title: VirtualBox could not start or inspect the VM
causes:
  - id: guest-properties
    match:
      message: can't convert vbox network to terraform data
    confidence: likely
    title: The guest reported no network details
    explanation: >-
      The provider reads them from the Guest Additions. The box lacks them, has too little memory to boot, or prints
      them in a form that this release cannot parse.
    fixes:
      - description: >-
          Use a box with Guest Additions, raise `memory`, give it a hostonly or bridged adapter, and try the newest
          provider.
    examples:
      - log: |
          Error: [ERROR] can't convert vbox network to terraform data: No match with get guestproperty output

            with virtualbox_vm.node,
            on main.tf line 1, in resource "virtualbox_vm" "node":
  - id: start
    match:
      message: '(Starting|unable to start) VM: (.{0,40}: )?exit status'
      provider: virtualbox
    confidence: possible
    title: VirtualBox refused to start the VM, often because host_interface does not exist
    explanation: The provider hides the reason; starting the VM by hand shows it.
    fixes:
      - description: Set host_interface to an adapter that VirtualBox lists.
        commands:
          - VBoxManage list hostonlyifs
    examples:
      - log: |
          Error: [ERROR] Starting VM: exit status 1

            with virtualbox_vm.node,
            on main.tf line 1, in resource "virtualbox_vm" "node":
references:
  - https://registry.terraform.io/providers/terra-farm/virtualbox/latest/docs/resources/vm
  - https://github.com/terra-farm/terraform-provider-virtualbox/issues/149
  - https://github.com/terra-farm/terraform-provider-virtualbox/issues/142
