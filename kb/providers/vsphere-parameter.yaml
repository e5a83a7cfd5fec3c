format: 1
title: vSphere rejected part of the VM's specification
match:
  message: 'A specified parameter was not correct[:.] (?P<parameter>spec[\w.]*\w)|Invalid (operation|configuration) for device ''\d+'''
causes:
  - id: host-name
    when:
      message: spec\.identity
    confidence: likely
    title: The `customize` block has an invalid host name, or does not suit the guest
    explanation: 'host_name takes only letters, digits and hyphens: no dots or underscores.'
    fixes:
      - description: Put the short name in host_name and the rest in `domain`.
      - description: >-
          Use linux_options or windows_options to match the template. For a guest that vSphere cannot customize,
          remove the block.
    references:
      - https://github.com/hashicorp/terraform/issues/19580
    examples:
      - log: |
          Error: error sending customization spec: A specified parameter was not correct: spec.identity.hostName
  - id: placement
    when:
      message: spec\.(location\.)?(pool|host|datastore)
    confidence: likely
    title: The resource pool, host and datastore do not belong together
    explanation: They must be in one cluster, or on one standalone host.
    fixes:
      - description: >-
          Take resource_pool_id from the cluster or host that is to run the VM, and use a datastore that it mounts.
    references:
      - https://github.com/hashicorp-education/learn-terraform-vsphere/issues/5
    examples:
      - log: |
          Error: error cloning virtual machine: A specified parameter was not correct: spec.pool
  - id: device
    unless:
      message: spec\.identity|spec\.(location\.)?(pool|host|datastore)
    confidence: possible
    title: A disk, controller or network setting does not fit the VM or its template
    explanation: The number in the error is a position in the provider's request, not a unit_number.
    fixes:
      - description: >-
          Match the template's disks, provisioning, controller and adapter types. The failed task in vCenter says
          more.
      - description: If this began with a provider upgrade, pin the previous release, or try the newest.
    references:
      - https://github.com/vmware/terraform-provider-vsphere/issues/2556
      - https://github.com/vmware/terraform-provider-vsphere/issues/1809
    examples:
      - log: |
          Error: error reconfiguring virtual machine: Invalid operation for device '0'.
references:
  - https://registry.terraform.io/providers/vmware/vsphere/latest/docs/resources/virtual_machine
