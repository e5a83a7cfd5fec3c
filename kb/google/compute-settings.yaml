format: 1
title: Compute Engine refuses a VM or network setting
overrides:
  - google/ip-range
unmarked: true
match:
  message: Unexpected resource collection '(\w+)'
  google.framing: .+
causes:
  - id: rate-limit
    match:
      message: Rate limit options must be specified if the action
      google.framing: .+
    confidence: likely
    title: A Cloud Armor rule's `action` and `rate_limit_options` do not go together
    explanation: The throttle and rate_based_ban actions need that block, and no other action may have it.
    fixes:
      - description: Add the block to those rules and remove it from all others.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/12739
    examples:
      - log: |
          Error: Error updating SecurityPolicy "shop": googleapi: Error 400: Invalid value for field 'resource.rateLimitOptions': ''. Rate limit options must be specified if the action is 'fairshare', 'rate_based_ban' or 'throttle'. It cannot be specified for any other actions, invalid
  - id: wildcard
    match:
      message: Wildcard domains (are )?not supported
      google.framing: .+
    confidence: likely
    title: A Compute Engine managed certificate cannot cover a wildcard
    explanation: Only Certificate Manager can, with DNS authorisation.
    fixes:
      - description: >-
          List each host in `domains`, or use google_certificate_manager_certificate with a DNS authorization and a
          certificate map.
    examples:
      - log: |
          Error: Error creating ManagedSslCertificate: googleapi: Error 400: Invalid value for field 'resource.managed.domains[0]': '*.example.com'. Wildcard domains not supported., invalid
  - id: peered
    match:
      message: There is already a peering .{1,80} with the same network
      google.framing: .+
    confidence: likely
    title: These two networks are already peered under another name
    explanation: A pair of networks takes one peering in each direction.
    fixes:
      - description: Import that peering, or remove the repeated resource.
        commands:
          - '{tool} import {address|ADDRESS} PROJECT/NETWORK/PEERING'
    references:
      - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network_peering
    examples:
      - log: |
          Error: Error adding network peering: googleapi: Error 400: There is already a peering (hub) with the same network. Select another network., badRequest
  - id: autoscaled
    match:
      message: Resizing of autoscaled
      google.framing: .+
    confidence: likely
    title: '`target_size` is set on a group that an autoscaler controls'
    explanation: The plan tries to undo the autoscaler's work.
    fixes:
      - description: Leave `target_size` out or null, or list it in `ignore_changes`.
    references:
      - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance_group_manager
    examples:
      - log: |
          Error: Error resizing RegionInstanceGroupManager: googleapi: Error 412: Resizing of autoscaled regional managed instance groups is not allowed., conditionNotMet
  - id: nat-subnet
    match:
      message: subnetwork is already configured with \w+ for Nat
      google.framing: .+
    confidence: likely
    title: Another Cloud NAT already serves this subnetwork
    explanation: Each range can belong to only one NAT, and one set to all subnetworks covers them all.
    fixes:
      - description: Use the existing google_compute_router_nat, or give each NAT its own subnetwork blocks.
    examples:
      - log: |
          Error: Error creating RouterNat: googleapi: Error 400: Invalid value for field 'resource.nats[0].subnetworks[0].sourceIpRangesToNat': ''. The subnetwork is already configured with ALL_IP_RANGES for Nat which conflicts with the specified IpRangeToNatOption options in this Nat., invalid
  - id: collection
    when:
      message: Unexpected resource collection '(?P<collection>\w+)'
    confidence: likely
    title: An argument refers to one of the `{collection}`, but needs another kind of resource
    explanation: >-
      A group manager wants an instance template, for example, and a backend wants the manager's instance_group
      attribute rather than its self_link.
    fixes:
      - description: In the field that the message names, refer to the kind of resource that its documentation asks for.
    examples:
      - log: |
          Error: Error creating InstanceGroupManager: googleapi: Error 400: Invalid value for field 'resource.versions[0].instanceTemplate': 'projects/shop/zones/europe-west1-b/instances/web'. Unexpected resource collection 'instances'., invalid
  - id: shielded
    match:
      message: UEFI-compatible disk
      google.framing: .+
    confidence: likely
    title: The boot image does not support Shielded VM
    explanation: shielded_instance_config needs an image with the UEFI_COMPATIBLE feature.
    fixes:
      - description: Use such an image.
      - description: Or remove shielded_instance_config, which gives up secure boot and integrity monitoring.
        safety: destructive
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid value for field 'resource.shieldedInstanceConfig': ''. Shielded VM Config can only be set when using a UEFI-compatible disk., invalid

            with google_compute_instance.shop,
  - id: interfaces
    match:
      message: (Subn|N)etworks must be distinct for NICs
      google.framing: .+
    confidence: likely
    title: Two of the VM's network interfaces are on the same network
    explanation: >-
      Each network_interface needs its own subnet and, in most set-ups, its own VPC, with ranges that do not overlap.
    fixes:
      - description: Put them on separate networks, or use alias_ip_range for more addresses on one.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid value for field 'resource.networkInterfaces': ''. Networks must be distinct for NICs attached to a VM., invalid

            with google_compute_instance.shop,
  - id: schedule
    match:
      message: Compute Engine System service account \S+ needs to have
      google.framing: .+
    confidence: likely
    title: Compute Engine's service agent may not start and stop the VM
    explanation: An instance schedule runs as that agent, not as you.
    fixes:
      - description: >-
          Grant roles/compute.instanceAdmin.v1 to service-PROJECT_NUMBER@compute-system.iam.gserviceaccount.com, and
          depend on the grant.
    examples:
      - log: |
          Error: googleapi: Error 412: Compute Engine System service account service-481516@compute-system.iam.gserviceaccount.com needs to have [compute.instances.start,compute.instances.stop] permissions applied in order to perform this operation., conditionNotMet

            with google_compute_instance.shop,
  - id: metadata-size
    match:
      message: metadata\.items\S+ is too large
      google.framing: .+
    confidence: likely
    title: A metadata value is larger than 256 KB
    explanation: It is usually the startup script or user data.
    fixes:
      - description: Put the content in a bucket and use the startup-script-url key, or download it at boot.
    examples:
      - log: |
          Error: googleapi: Error 413: Value for field 'resource.metadata.items[0].value' is too large: maximum size 262144 character(s); actual size 300000., fieldSizeTooLarge

            with google_compute_instance.shop,
  - id: ports
    match:
      message: Ports may only be specified on rules whose protocol
      google.framing: .+
    confidence: likely
    title: The firewall rule gives ports for a protocol that has none
    explanation: icmp and all take no ports.
    fixes:
      - description: Use one allow block for each protocol, with ports only for tcp, udp and sctp.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid value for field 'resource.allowed[0].ports[0]': '80'. Ports may only be specified on rules whose protocol is one of [TCP, UDP, SCTP]., invalid

            with google_compute_firewall.shop,
  - id: nat
    match:
      message: ALL_SUBNETWORKS_ALL_(PRIMARY_)?IP_RANGES.{0,100}(exists|other|only)
      google.framing: .+
    confidence: likely
    title: Another Cloud NAT already serves this network and region
    explanation: A NAT for all subnets must be the only one there.
    fixes:
      - description: >-
          Use the existing NAT, or give each one source_subnetwork_ip_ranges_to_nat = "LIST_OF_SUBNETWORKS" with its
          own subnets.
    examples:
      - log: |
          Error: googleapi: Error 400: NAT with option ALL_SUBNETWORKS_ALL_IP_RANGES already exists in this network, can not create other Nat., invalid

            with google_compute_router_nat.shop,
  - id: secondary-ranges
    match:
      message: Can(not|'t) add and remove secondary IP ranges|Existing secondary range cannot be modified
      google.framing: .+
    confidence: likely
    title: A secondary range cannot be edited in one step
    explanation: The plan renames or resizes one, or removes one that GKE added while it adds another.
    fixes:
      - description: >-
          Add the new secondary_ip_range in one apply, and remove the old one in the next, once nothing uses it.
    examples:
      - log: |
          Error: googleapi: Error 400: Cannot add and remove secondary IP ranges in the same request., invalid

            with google_compute_subnetwork.shop,
  - id: route
    match:
      message: hides the (reserved )?address space of the network
      google.framing: .+
    confidence: likely
    title: The route's destination lies inside one of the network's subnets
    explanation: A custom route cannot be as specific as a subnet's own route.
    fixes:
      - description: Use a dest_range outside the subnets or wider than them, or a policy-based route.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid value for field 'resource.destRange': '10.0.0.0/24'. 10.0.0.0/24 hides the address space of the network (10.0.0.0/16)., invalid

            with google_compute_route.shop,
  - id: vpn-rules
    match:
      message: VPN gateway must be configured with .{0,40}forwarding rule
      google.framing: .+
    confidence: likely
    title: A Classic VPN tunnel needs its gateway's three forwarding rules first
    explanation: Nothing in the tunnel refers to them, so they are created at the same time.
    fixes:
      - description: Add depends_on for the ESP, UDP 500 and UDP 4500 forwarding rules.
    examples:
      - log: |
          Error: googleapi: Error 400: VPN gateway must be configured with an ESP forwarding rule before creating a tunnel., invalid

            with google_compute_vpn_tunnel.shop,
  - id: no-organization
    match:
      message: Project has no organization
      google.framing: .+
    confidence: likely
    title: Shared VPC needs projects that belong to an organisation
    explanation: Host and service projects must be in the same one.
    fixes:
      - description: Create or move them there with org_id or folder_id, or use VPC peering.
    examples:
      - log: |
          Error: googleapi: Error 400: Invalid resource usage: 'Project has no organization.'., invalidResourceUsage

            with google_compute_shared_vpc_host_project.shop,
  - id: subnet-project
    match:
      message: in subnetwork's self_link \S+ must match subnetwork_project
    confidence: likely
    title: subnetwork_project differs from the project in the subnetwork's link
    explanation: In a Shared VPC the subnet belongs to the host project.
    fixes:
      - description: >-
          Set subnetwork_project to the host project, or leave it out when subnetwork is a self_link.
    examples:
      - log: |
          Error: project shop-host in subnetwork's self_link "projects/shop-host/regions/us-east1/subnetworks/web" must match subnetwork_project "shop-prod"
  - id: private-access
    match:
      message: does not support Private Google Access|Private (IP )?Google Access (is not|must be) enabled
      google.framing: .+
    confidence: likely
    title: The subnet lacks Private Google Access
    explanation: Machines with only internal addresses need it to reach Google's APIs.
    fixes:
      - description: Set private_ip_google_access = true on the subnetwork.
    examples:
      - log: |
          Error: googleapi: Error 400: Subnetwork 'default' does not support Private Google Access which is required for Dataproc clusters when 'internal_ip_only' is set to 'true'.

            with google_dataproc_cluster.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_firewall
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_router_nat
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_subnetwork
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_vpn_tunnel
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_shared_vpc_host_project
  - https://github.com/hashicorp/terraform-provider-google/issues/5252
  - https://github.com/forseti-security/terraform-google-forseti/pull/198
