format: 1
title: libvirt already has this domain, volume or network
match:
  message: (domain|network|pool) '(?P<name>[^']+)' already exists with uuid|storage volume '[^']+' exists already
causes:
  - id: left-behind
    confidence: likely
    title: libvirt already has {name|this object}, but the state does not
    explanation: An apply that fails after defining it, for example when the VM cannot start, leaves it behind.
    fixes:
      - description: >-
          Check that it is that leftover, remove it and run again: virsh undefine for a domain, net-undefine,
          pool-undefine or vol-delete for the others.
        safety: destructive
        commands:
          - virsh -c qemu:///system list --all
    references:
      - https://github.com/dmacvicar/terraform-provider-libvirt/issues/921
    examples:
      - log: |
          Error: error defining libvirt domain: operation failed: domain 'web' already exists with uuid 0b7e41c2-58d1
references:
  - https://registry.terraform.io/providers/dmacvicar/libvirt/latest/docs
