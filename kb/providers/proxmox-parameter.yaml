format: 1
title: Proxmox rejected a setting or the URL
match:
  message: '400 Parameter verification failed|Reason: Parameter verification failed|501 (no such file ''/|Method ''\w+ /)'
causes:
  - id: url
    when:
      message: 501 (no such|Method)
    confidence: likely
    title: The request went to a path that the Proxmox API does not have
    explanation: pm_api_url lacks its /api2/json ending, or the node's name is empty or is a URL.
    fixes:
      - description: Use https://HOST:8006/api2/json, and the node's short host name as target_node.
    references:
      - https://github.com/khanh-ph/proxmox-kubernetes/issues/98
    examples:
      - log: |
          Error: 501 no such file '/cluster/resources'
  - id: unknown-property
    when:
      message: property is not defined in schema
    confidence: likely
    title: This provider release sends a parameter that this Proxmox version does not have
    explanation: The reply names it. Proxmox and the provider have drifted apart.
    fixes:
      - description: Upgrade the provider to a release made for your Proxmox version, or remove that argument.
    references:
      - https://github.com/Orange-Cyberdefense/GOAD/issues/179
    examples:
      - log: |
          Error: error updating VM: 400 Parameter verification failed., error status: {"data":null,"errors":{"pool":"property is not defined in schema and the schema does not allow additional properties"}}

            with proxmox_vm_qemu.main,
            on main.tf line 1, in resource "proxmox_vm_qemu" "main":
  - id: extension
    when:
      message: invalid filename or wrong extension|wrong file extension
    confidence: likely
    title: The file's extension does not suit its content_type
    explanation: >-
      "iso" takes .iso and .img. "import" takes .qcow2, .raw and .vmdk, and only on recent Proxmox releases.
    fixes:
      - description: Set file_name to end in an extension of that type, or change content_type.
    references:
      - https://github.com/bpg/terraform-provider-proxmox/issues/2076
    examples:
      - log: |
          Error: received an HTTP 400 response - Reason: Parameter verification failed. (filename: invalid filename or wrong extension)

            with proxmox_virtual_environment_download_file.main,
            on main.tf line 1, in resource "proxmox_virtual_environment_download_file" "main":
  - id: value
    unless:
      message: 501 (no such|Method)
    confidence: possible
    title: Proxmox rejected one of the guest's settings
    explanation: >-
      Common ones are a name that is not a valid DNS name (no underscores), the target node, a storage or disk size,
      and malformed ipconfig or SSH keys. The provider often drops the part of the reply that says which.
    fixes:
      - description: >-
          Check those. To see the rejected parameter, set pm_debug = true (Telmate) and run with TF_LOG=DEBUG.
      - description: >-
          If you do not set that parameter, the provider does not fit this Proxmox version: upgrade it. Proxmox 8
          needs Telmate 3.
    examples:
      - log: |
          Error: 400 Parameter verification failed.

            with proxmox_vm_qemu.web,
            on main.tf line 1, in resource "proxmox_vm_qemu" "web":
references:
  - https://registry.terraform.io/providers/Telmate/proxmox/latest/docs
  - https://github.com/Telmate/terraform-provider-proxmox/issues/624
