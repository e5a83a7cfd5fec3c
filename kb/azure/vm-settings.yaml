format: 1
title: A VM's settings do not suit its size, image or disks
unmarked: true
causes:
  - id: disk-attached
    match:
      message: AttachDiskWhileBeingDetached
      azure.sdk: .+
    confidence: likely
    title: The disk is still being detached from a VM, or its last detachment failed
    explanation: Azure refuses further disk changes on the VM until that ends.
    fixes:
      - description: Wait, and run again. If it stays so, detach the disk in the portal and save the VM.
    examples:
      - log: |
          Error: updating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: AttachDiskWhileBeingDetached: Cannot attach data disk 'data' to VM 'vm-web' because the disk is currently being detached or the last detach operation failed.
  - id: temporary-disk
    match:
      message: from resource disk to non-resource disk
      azure.sdk: .+
    confidence: confirmed
    title: This VM cannot be resized between sizes with and without a temporary disk
    explanation: From v4 on, only sizes with a `d` in their name have one.
    fixes:
      - description: Choose a size of the same kind, such as Standard_D2ds_v5 in place of Standard_D2s_v5.
      - description: Or snapshot its disks and create a new VM from them.
        safety: destructive
    examples:
      - log: |
          Error: updating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 409 (409 Conflict) with error: OperationNotAllowed: Unable to resize the VM 'vm-web' since changing from resource disk to non-resource disk VM size and vice-versa is not allowed.
  - id: unmanaged-disk
    match:
      message: can only be used with managed-disk VMs
      azure.sdk: .+
    confidence: likely
    title: This image or size needs managed disks
    explanation: A disk with vhd_uri is unmanaged.
    fixes:
      - description: >-
          Replace vhd_uri with managed_disk_type, or use azurerm_linux_virtual_machine or
          azurerm_windows_virtual_machine.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Generation 2 Hypervisor Image and VM Size can only be used with managed-disk VMs.
  - id: unattend
    match:
      message: additionalUnattendContent
      azure.sdk: .+
    confidence: likely
    title: The additional_unattend_content is not valid XML for its setting
    explanation: >-
      A password or command placed in it breaks the XML when it holds &, < or >, so a generated password fails only on
      some runs.
    fixes:
      - description: >-
          Escape those characters (&amp; &lt; &gt;) or exclude them with override_special, and check that the root
          element is AutoLogon or FirstLogonCommands.
    examples:
      - log: |
          Error: creating Windows Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The value of parameter windowsConfiguration.additionalUnattendContent.content is invalid.
  - id: accelerated-networking
    match:
      message: NotPermittedToEnableAcceleratedNetworking|not compatible with enabling Accelerated Networking
      azure.sdk: .+
    confidence: likely
    title: This VM size does not support accelerated networking
    explanation: Most burstable and single-vCPU sizes lack it.
    fixes:
      - description: >-
          Set accelerated_networking_enabled = false on the network interface (enable_accelerated_networking before
          azurerm 4), or choose a larger size.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: VMSizeIsNotPermittedToEnableAcceleratedNetworking: Virtual Machine vm-web has size Standard_B2s, which is not compatible with enabling Accelerated Networking.
  - id: size-limit
    match:
      message: maximum number of data disks allowed|number of network interfaces .{0,300}exceeds the maximum
      azure.sdk: .+
    confidence: likely
    title: The VM size allows fewer data disks or network interfaces
    explanation: Each size has its own limits.
    fixes:
      - description: Choose a larger size, or attach fewer.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: OperationNotAllowed: The maximum number of data disks allowed to be attached to a VM of this size is 4.
  - id: primary-interface
    match:
      message: MustHaveOneNetworkInterfaceAsPrimary|one network interface set as the primary
      azure.sdk: .+
    confidence: likely
    title: A VM with several network interfaces needs a primary one
    explanation: azurerm_virtual_machine does not choose one for you.
    fixes:
      - description: Set primary_network_interface_id to one of network_interface_ids.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: VirtualMachineMustHaveOneNetworkInterfaceAsPrimary: Virtual machine vm-web must have one network interface set as the primary.
  - id: custom-data
    match:
      message: Custom data in OSProfile must be
      azure.sdk: .+
    confidence: likely
    title: custom_data is not Base64, or is too long
    explanation: Azure takes at most 64 KB before encoding.
    fixes:
      - description: >-
          Wrap it in base64encode(), or base64gzip() for cloud-init. Have a large script downloaded at boot.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: Custom data in OSProfile must be in Base64 encoding and with a maximum length of 87380 characters.
  - id: os-profile
    match:
      message: Parameter 'osProfile' is (not allowed|missing)|Cannot attach an existing OS disk if the VM is created from
      azure.sdk: .+
    confidence: likely
    title: os_profile does not suit the way the OS disk is made
    explanation: >-
      A generalised image needs os_profile. An attached disk or a specialised image already has its accounts, and must
      have none.
    fixes:
      - description: >-
          With create_option = "Attach", remove os_profile and storage_image_reference; with "FromImage", add both.
          Generalise an image before using it with the Linux or Windows VM resources.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: Parameter 'osProfile' is not allowed.
  - id: managed-disks
    match:
      message:
        any:
          - managed disk to a VM with blob based
          - blob based disk to VM with managed
          - non-managed Availability Set
          - Availability Set with 'Aligned' SKU
      azure.sdk: .+
    confidence: likely
    title: Managed and unmanaged disks are mixed
    explanation: A VM's disks and its availability set must all be of one kind.
    fixes:
      - description: >-
          Use managed_disk_type in place of vhd_uri on every disk, and set managed = true on the availability set.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: OperationNotAllowed: Addition of a managed disk to a VM with blob based disks is not supported.
  - id: fault-domains
    match:
      message: fault domain count \d+ must fall in the range
      azure.sdk: .+
    confidence: likely
    title: This region has fewer fault domains
    explanation: An availability set asks for 3 by default, and many regions have 2.
    fixes:
      - description: Set platform_fault_domain_count within the range in the message.
    examples:
      - log: |
          Error: creating Availability Set (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The specified fault domain count 3 must fall in the range 1 to 2.
  - id: disk-zone
    match:
      message: cannot be attached to the VM because it is not in (the same )?zone
      azure.sdk: .+
    confidence: likely
    title: The disk and the VM are in different availability zones
    explanation: A locally redundant disk attaches only within its own zone.
    fixes:
      - description: >-
          Give azurerm_managed_disk the VM's zone. That replaces the disk, so take a snapshot of its data first.
        safety: destructive
    examples:
      - log: |
          Error: creating Managed Disk (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Disk data-1 cannot be attached to the VM because it is not in the same zone as the VM.
  - id: patching
    match:
      message: patchSettings\.\w+|bypassPlatformSafetyChecksOnUserSchedule|not supported for VM Guest patch
      azure.sdk: .+
    confidence: likely
    title: The VM's patch settings do not suit its image or maintenance schedule
    explanation: >-
      Only some images support patching by the platform, while hotpatch images and maintenance schedules require it.
    fixes:
      - description: >-
          For a schedule or a hotpatch image, set patch_mode = "AutomaticByPlatform", and for a schedule also
          bypass_platform_safety_checks_on_user_schedule_enabled = true. For an unsupported image, leave patch_mode
          and patch_assessment_mode at their defaults.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The value of parameter linuxConfiguration.patchSettings.patchMode is invalid.
  - id: trusted-launch
    match:
      message: with '?TrustedLaunch'? security type|Use of TrustedLaunch setting is not supported|Security type of VM is not compatible
      azure.sdk: .+
    confidence: likely
    title: The VM's security type differs from that of its image or disk
    explanation: >-
      Trusted launch needs a generation 2 image, and an image captured from such a VM requires it.
    fixes:
      - description: >-
          Set secure_boot_enabled and vtpm_enabled to true for such an image, and to false for one that lacks support.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: The provided gallery image only supports creation of VMs and VM Scale Sets with 'TrustedLaunch' security type.
  - id: ephemeral-disk
    match:
      message: OS disk of Ephemeral VM|Ephemeral OS disk is not supported|VMCannotFitEphemeralOSDisk|VMSizeDoesNotSupportEphemeralOS
      azure.sdk: .+
    confidence: likely
    title: The ephemeral OS disk does not fit this VM size
    explanation: It lives on the size's cache or temporary disk, which is small or absent on many sizes.
    fixes:
      - description: >-
          Lower the OS disk size, choose a size with a larger local disk, or use a managed disk (remove
          diff_disk_settings; in AKS, os_disk_type = "Managed").
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NotSupported: OS disk of Ephemeral VM with size greater than 50 GB is not allowed for VM size Standard_DS2_v2.
  - id: controller
    match:
      message: disk controller types? supported
      azure.sdk: .+
    confidence: likely
    title: The VM size and the image support different disk controllers
    explanation: The newest sizes boot only from NVMe, and older images only from SCSI.
    fixes:
      - description: >-
          Use a generation 2 image that supports NVMe, with disk_controller_type = "NVMe", or an earlier size series.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The VM size 'Standard_D2s_v6' cannot boot with OS image or disk. Please check that disk controller types supported by the OS image or disk is one of the supported disk controller types for the VM size.
  - id: hotpatch
    match:
      message: (points to|when using) a hotpatch(ing)? enabled image
    confidence: likely
    title: A hotpatch image needs patching by the platform
    explanation: The Azure Edition images of Windows Server are such images.
    fixes:
      - description: >-
          Set patch_mode = "AutomaticByPlatform" (a scale set also needs a health extension), or choose another image
          SKU.
    examples:
      - log: |
          Error: "patch_mode" must always be set to "AutomaticByPlatform" when "source_image_reference" points to a hotpatch enabled image
  - id: other-resource
    match:
      message: resource (doesn't support attaching OS Disks|only supports (Managed Disks|(Linux|Windows) Virtual Machine))
    confidence: likely
    title: This resource type cannot manage the existing VM
    explanation: >-
      The Linux and Windows VM resources each take only their own system and managed disks, and older releases no
      attached OS disk.
    fixes:
      - description: Import it as the type for its operating system, or as azurerm_virtual_machine.
    examples:
      - log: |
          Error: The `azurerm_linux_virtual_machine` resource doesn't support attaching OS Disks - please use the `azurerm_virtual_machine` resource instead
  - id: key-path
    match:
      message: Destination path for SSH public keys is currently limited
      azure.sdk: .+
    confidence: likely
    title: The SSH key is for a user other than the VM's administrator
    explanation: Azure writes keys only to /home/ADMIN/.ssh/authorized_keys.
    fixes:
      - description: >-
          Make username in admin_ssh_key (or the path in ssh_keys) agree with admin_username. Add other users with
          cloud-init.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: Destination path for SSH public keys is currently limited to its default value /home/ops/.ssh/authorized_keys due to a known issue in Linux provisioning agent.
  - id: admin-name
    match:
      message: Admin Username specified is not allowed|admin_username.{0,3} specified is not allowed
    confidence: likely
    title: admin_username is a reserved name
    explanation: Azure refuses common names such as admin, administrator, root, user and test.
    fixes:
      - description: Choose another admin_username.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The Admin Username specified is not allowed.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/windows_virtual_machine
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/availability_set
  - https://github.com/microsoft/lisa/issues/222
