format: 1
title: The LXD or Incus instance has no root disk
unmarked: true
causes:
  - id: no-root
    match:
      message: No root device could be found|Disk entry is missing the required
      provider: lxd|incus
    confidence: likely
    title: None of the instance's profiles or devices is a root disk
    explanation: >-
      Setting `profiles` replaces the default profile, which holds the root disk once the server is initialised.
    fixes:
      - description: Add "default" to `profiles`, or a disk device with the properties path = "/" and pool.
    examples:
      - log: |
          Error: Failed instance creation: Invalid devices: Failed detecting root disk device: No root device could be found

            with lxd_instance.web,
            on main.tf line 1, in resource "lxd_instance" "web":
references:
  - https://registry.terraform.io/providers/terraform-lxd/lxd/latest/docs/resources/instance
  - https://github.com/terraform-lxd/terraform-provider-lxd/issues/149
  - https://github.com/terraform-lxd/terraform-provider-lxd/issues/247
