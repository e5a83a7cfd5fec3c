format: 1
title: The VM image is missing or does not suit the size
unmarked: true
match:
  message: (Platform|Gallery)?ImageNotFound|platform image '[^']{1,200}' is not available|cannot boot Hypervisor Generation
  azure.sdk: .+
causes:
  - id: no-platform-image
    match:
      message: no images available to this user for
    confidence: likely
    title: The region has no image with this publisher, offer and SKU
    explanation: The offer was renamed or withdrawn, or is a preview that the subscription cannot see.
    fixes:
      - description: Copy the values from this list.
        commands:
          - az vm image list --location LOCATION --publisher PUBLISHER --all -o table
    examples:
      - log: |
          Error: no images available to this user for Sku (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Location Name: "westus")

            with data.azurerm_platform_image.main,
            on main.tf line 12, in data "azurerm_platform_image" "main":
            12: data "azurerm_platform_image" "main" {
  - id: architecture
    match:
      message: only supports a CPU Architecture of
      azure.sdk: .+
    confidence: confirmed
    title: The VM size and the image are for different processors
    explanation: Sizes with a `p` in their name, such as Standard_D2ps_v5, are Arm64.
    fixes:
      - description: Use the image's arm64 SKU with such a size, or an x64 size with this image.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Cannot create a VM of size 'Standard_D2ps_v5' because this VM size only supports a CPU Architecture of 'Arm64', but an image or disk with CPU Architecture 'x64' was given.
  - id: deprecated
    match:
      message: ImageVersionDeprecated
      azure.sdk: .+
    confidence: likely
    title: The publisher has withdrawn this image version
    explanation: Running VMs are not affected, but new ones cannot use it.
    fixes:
      - description: >-
          Set `version` in source_image_reference to "latest", or to a current one from `az vm image list --all`. If the
          whole offer has ended, choose its successor.
    examples:
      - log: |
          Error: creating Linux Virtual Machine (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ImageVersionDeprecated: The platform image 'Debian:debian-11:11:0.20220310.944' is deprecated.
  - id: generation
    when:
      message: Hypervisor Generation
    confidence: confirmed
    title: The image and the VM size are of different Hyper-V generations
    explanation: Newer sizes boot only generation 2 images, and some old ones only generation 1.
    fixes:
      - description: Use the image's other SKU (generation 2 ones usually end in -gen2 or -g2), or another size.
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: The selected VM size 'Standard_D2s_v6' cannot boot Hypervisor Generation '1'.
  - id: missing
    confidence: likely
    title: No image with this publisher, offer, SKU and version exists in the region
    explanation: >-
      Offer names change between releases: Ubuntu 22.04 is 0001-com-ubuntu-server-jammy with 22_04-lts, not
      UbuntuServer. Old versions are withdrawn, and a gallery image must be replicated to the region.
    fixes:
      - description: Copy the values from this list.
        commands:
          - az vm image list --location LOCATION --publisher PUBLISHER --all -o table
    examples:
      - log: |
          Error: creating Virtual Machine (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Virtual Machine Name: "vm-web"): performing CreateOrUpdate: unexpected status 404 (404 Not Found) with error: PlatformImageNotFound: The platform image 'Canonical:UbuntuServer:22.04-LTS:latest' is not available. Verify that all fields in the storage profile are correct.
references:
  - https://github.com/clong/DetectionLab/issues/729
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine
