format: 1
title: Shared VPC permissions are missing
unmarked: true
match:
  message: compute\.organizations\.(en|dis)ableXpn|compute\.subnetworks\.use|is not a shared VPC host|container\.hostServiceAgent
  google.framing: .+
causes:
  - id: admin
    when:
      message: ableXpn
    confidence: likely
    title: The caller needs roles/compute.xpnAdmin on the organisation or folder
    explanation: >-
      It cannot be granted on a project, and Owner does not include it. It must cover both the host and the service
      project.
    fixes:
      - description: >-
          Have it granted above both projects, to the account that {tool} really uses. With a grant on a folder, set
          `provider = google-beta` on the resource: the stable API looks for it on the organisation.
    references:
      - https://github.com/terraform-google-modules/terraform-google-network/issues/268
    examples:
      - log: |
          Error: Error enabling Shared VPC Host "shop-net": googleapi: Error 403: Required 'compute.organizations.enableXpnHost' permission for 'projects/shop-net', forbidden
  - id: host
    when:
      message: not a shared VPC host
    confidence: likely
    title: The host project is not enabled for Shared VPC yet
    explanation: A service project can be attached only afterwards.
    fixes:
      - description: >-
          Create a google_compute_shared_vpc_host_project, and take `host_project` from its `project` attribute.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid resource usage: 'projects/shop-net' is not a shared VPC host project., invalidResourceUsage
  - id: network-user
    unless:
      message: ableXpn|not a shared VPC host
    confidence: likely
    title: roles/compute.networkUser is missing on the subnet
    explanation: >-
      In a Shared VPC the grant is made in the host project. Besides the caller, the service project's agents
      need it: NUMBER@cloudservices.gserviceaccount.com and that of the service, such as GKE's.
    fixes:
      - description: >-
          Grant it on the subnet. GKE's agent also needs roles/container.hostServiceAgentUser on the host project.
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 403: Required 'compute.subnetworks.use' permission for 'projects/shop-net/regions/europe-west1/subnetworks/app', forbidden
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_shared_vpc_service_project
  - https://github.com/hashicorp/terraform-provider-google/issues/3370
