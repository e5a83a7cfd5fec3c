format: 1
title: The clone's settings do not fit its template
unmarked: true
match:
  message:
    any:
      - invalid guest ID .{1,60} for clone
      - disk\S* .{0,80}must (be|have) (at least )?(the )?(same|exact) .{0,40}source
      - must have a minimum size of .{0,20}when cloning
      - not enough disks in configuration
      - virtual disks cannot be shrunk
causes:
  - id: differs
    confidence: likely
    title: The VM's guest_id or disks differ from its template's
    explanation: >-
      A clone needs the same guest_id, and a disk block for each template disk that is at least as large. Disks never
      shrink.
    fixes:
      - description: >-
          Take guest_id, scsi_type, firmware and each disk's size and provisioning from the template's
          data.vsphere_virtual_machine.
    examples:
      - log: |
          Error: invalid guest ID "other-64" for clone. Please set it to "ubuntu64Guest"
      - log: |
          Error: disk.0: disk name disk0 must be at least the same size of source when cloning (expected: >= 40 GiB)
references:
  - https://registry.terraform.io/providers/vmware/vsphere/latest/docs/resources/virtual_machine
