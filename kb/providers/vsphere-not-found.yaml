format: 1
title: vSphere cannot find an inventory object
match:
  - message: (?P<what>datacenter|datastore|resource pool|network|cluster|folder|host|vm|virtual machine|compute resource) '(?P<name>[^']*)' not found
    provider: vsphere
  - message:
      - (?P<what>datacenter|datastore|resource pool|network|cluster|folder|host|vm|virtual machine|compute resource) '(?P<name>[^']*)' not found
      - vsphere|error (fetching|loading)|cannot (locate|find)|(datacenter|datastore|resource pool|compute resource) '
  - message: path '[^']*' resolves to multiple|default (datacenter|resource pool|datastore|host) resolves to multiple
unless:
  provider: (?!vsphere).+
causes:
  - id: ambiguous
    when:
      message: resolves to multiple
    confidence: confirmed
    title: The name matches several vSphere objects
    explanation: Every cluster and host has a pool called Resources, and names can repeat across folders.
    fixes:
      - description: Give the full inventory path and datacenter_id, or use the cluster's resource_pool_id.
    examples:
      - log: |
          Error: error fetching resource pool: path 'Resources' resolves to multiple resource pools
  - id: path-or-rights
    when:
      message: not found
    confidence: likely
    title: vSphere shows this user no {what} at `{name|that path}`
    explanation: >-
      Names are case-sensitive inventory paths within the datacenter. An object that the user has no read permission
      on is reported as missing.
    fixes:
      - description: >-
          Check the name, its folder and datacenter_id, and give the user at least Read-only on it. A cluster's root
          pool is CLUSTER/Resources.
    examples:
      - log: |
          Error: error fetching virtual machine: vm 'ubuntu-base' not found
      - log: |
          Error: error fetching virtual machine: vm 'rocky-base' not found

            with data.vsphere_virtual_machine.base,
            on main.tf line 1, in data "vsphere_virtual_machine" "base":
references:
  - https://registry.terraform.io/providers/vmware/vsphere/latest/docs/data-sources/resource_pool
  - https://registry.terraform.io/providers/vmware/vsphere/latest/docs
examples:
  - log: |
      Error: error creating subnet: network 'backend' not found
    cause: null
