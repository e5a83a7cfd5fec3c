format: 1
title: OpenStack rejected a setting
unless:
  azure.sdk: .+
causes:
  - id: key-pair
    match:
      message: Invalid key_name provided
      kind: diagnostic
    confidence: likely
    title: The key pair does not exist for this user
    explanation: Key pairs belong to a user and a region, not to the project.
    fixes:
      - description: >-
          Set key_pair to a name from `openstack keypair list`, or create it with openstack_compute_keypair_v2.
    examples:
      - log: |
          Error: Error creating OpenStack server: Bad request: {"badRequest": {"message": "Invalid key_name provided.", "code": 400}}
  - id: disk
    match:
      message:
        any:
          - Flavor's (disk|memory) is too small for requested image
          - Only volume-backed servers are allowed for flavors with zero disk
          - Volume is smaller than the minimum size
      kind: diagnostic
    confidence: likely
    title: The flavor's disk or memory, or the boot volume, is too small for the image
    explanation: A flavor with no disk can only boot from a volume.
    fixes:
      - description: >-
          Choose a larger flavor, or boot from a block_device with destination_type = "volume" and a large enough
          volume_size.
    examples:
      - log: |
          Error: Error creating OpenStack server: Only volume-backed servers are allowed for flavors with zero disk.
  - id: block-device
    match:
      message: Block Device Mapping is Invalid
      kind: diagnostic
    confidence: likely
    title: The block_device blocks do not describe one bootable disk
    explanation: Exactly one needs boot_index = 0, and its uuid must be an available object of its source_type.
    fixes:
      - description: Check uuid, source_type and volume_size, and give data disks boot_index = -1.
    examples:
      - log: |
          Error: Error creating OpenStack server: Block Device Mapping is Invalid: Boot sequence for the instance and image/block device mapping combination is not valid.
  - id: port-security
    match:
      message:
        any:
          - Network requires port_security_enabled and subnet associated
          - PortSecurityAndIPRequiredForSecurityGroups
          - PortSecurityPortHasSecurityGroup
      kind: diagnostic
    confidence: likely
    title: Security groups are set on a network or port whose port security is off
    explanation: The same happens when the network has no subnet yet.
    fixes:
      - description: Make the instance depend on the subnet, and enable port security.
      - description: Or remove the security groups, which leaves the port unfiltered.
        safety: destructive
    examples:
      - log: |
          Error: Error creating OpenStack server: Network requires port_security_enabled and subnet associated in order to apply security groups.
  - id: no-subnet
    match:
      message: requires a subnet in order to boot instances on|requires a FixedIP in order to be used
      kind: diagnostic
    confidence: likely
    title: The network has no subnet yet
    explanation: >-
      The instance or its port refers only to the network, so it does not wait for the subnet and gets no address.
    fixes:
      - description: Add depends_on for the subnet, or give the port a fixed_ip block with its subnet_id.
    references:
      - https://github.com/elastisys/compliantkubernetes-kubespray/issues/199
    examples:
      - log: |
          Error: Error creating OpenStack server: Network 7c1d requires a subnet in order to boot instances on.
  - id: zone
    match:
      message: The requested availability zone is not available|Availability zone '[^']*' is invalid
      kind: diagnostic
    confidence: likely
    title: The availability zone does not exist for this service, or is down
    explanation: Compute and block storage have separate zones.
    fixes:
      - description: Use one from `openstack availability zone list`, or leave availability_zone out.
    examples:
      - log: |
          Error: Error creating OpenStack server: The requested availability zone is not available
  - id: address-taken
    match:
      message: IpAddressAlreadyAllocated|IpAddressInUse|Fixed IP address \S+ is already in use
      kind: diagnostic
    confidence: likely
    title: Another port already has this fixed IP address
    explanation: DHCP and router ports take the first addresses, and failed runs leave ports behind.
    fixes:
      - description: Choose an address outside the allocation pool.
      - description: Or delete the port that `openstack port list` shows with it, which cuts its owner off the network.
        safety: destructive
    examples:
      - log: |
          Error: Error creating OpenStack server: Fixed IP address 10.0.0.2 is already in use on instance web.
  - id: balancer-busy
    match:
      message: Load Balancer \S+ is immutable and cannot be updated|Invalid state PENDING_\w+ of loadbalancer
      kind: diagnostic
    confidence: likely
    title: The load balancer is busy with another change, or in ERROR
    explanation: Octavia takes one change at a time for each load balancer.
    fixes:
      - description: Check that its provisioning_status is ACTIVE, then apply one resource at a time.
        commands:
          - '{tool} {command|apply} -parallelism=1'
    examples:
      - log: |
          Error: Error creating listener: {"faultstring": "Load Balancer 7c1d is immutable and cannot be updated."}

            with openstack_lb_listener_v2.web,
            on main.tf line 1, in resource "openstack_lb_listener_v2" "web":
  - id: group-in-use
    match:
      message: \bSecurityGroupInUse\b|Security Group [\w-]+ in use
      kind: diagnostic
    confidence: likely
    title: Ports or servers still use the security group
    explanation: A server that names the group as text creates no dependency on it.
    fixes:
      - description: Refer to the group by attribute, and detach it from the ports that still have it.
    examples:
      - log: |
          Error: Error deleting security group: Security Group 7c1d in use.

            with openstack_networking_secgroup_v2.web,
            on main.tf line 1, in resource "openstack_networking_secgroup_v2" "web":
  - id: ports-left
    match:
      message:
        any:
          - \b(SubnetInUse|NetworkInUse|RouterInUse|RouterInterfaceInUseByFloatingIP)\b.{0,40}(message|detail)
          - One or more ports have an IP allocation from this subnet
      kind: diagnostic
    confidence: likely
    title: Ports are still attached to the network, subnet or router
    explanation: Load balancers, floating IPs or servers outside this state own them.
    fixes:
      - description: >-
          Find them with `openstack port list --network NETWORK`, and move their owners.
      - description: >-
          If nothing uses those owners any more, delete them and destroy again.
        safety: destructive
    examples:
      - log: |
          Error: Unable to complete operation on subnet 7c1d: One or more ports have an IP allocation from this subnet.

            with openstack_networking_subnet_v2.app,
            on main.tf line 1, in resource "openstack_networking_subnet_v2" "app":
  - id: flavor-image
    match:
      - message: &flavor-image
          any:
            - Unable to find (flavor|image) with name
            - Flavor \S+ could not be found
            - Can not find requested image
            - Invalid (flavor|image)Ref provided
        provider: openstack
      - message:
          - *flavor-image
          - OpenStack
    confidence: likely
    title: The flavor or image does not exist in this project and region
    explanation: Names are case-sensitive, images get replaced, and an _id argument does not take a name.
    fixes:
      - description: Take the value from `openstack flavor list` or `openstack image list`.
    examples:
      - log: |
          Error: Unable to find flavor with name m1.smal

            with openstack_compute_instance_v2.web,
            on main.tf line 1, in resource "openstack_compute_instance_v2" "web":
      - log: |
          Error: Error creating OpenStack server: {"badRequest": {"message": "Can not find requested image", "code": 400}}
references:
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs/resources/compute_instance_v2
