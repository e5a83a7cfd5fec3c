format: 1
title: Neutron refused the network layout
match:
  message:
    any:
      - Multiple possible networks found
      - ExternalGatewayForFloatingIPNotFound
      - External network \S+ is not reachable from subnet
      - SecurityGroupRuleExists
      - IpAddressGenerationFailure
      - No more IP addresses available on network
causes:
  - id: ambiguous
    when:
      message: Multiple possible
    confidence: confirmed
    title: The project has several networks, and the instance names none
    explanation: Nova picks a network by itself only when there is just one.
    fixes:
      - description: Add a network block with its `uuid`.
    examples:
      - log: |
          Error: Error creating OpenStack server: Multiple possible networks found, use a Network ID to be more specific.
  - id: no-router
    when:
      message: ExternalGateway|not reachable
    confidence: confirmed
    title: No router joins the subnet to the floating IP's external network yet
    explanation: Nothing makes the association wait for the router's interface.
    fixes:
      - description: >-
          Give the router that external network and an interface in the subnet, and add depends_on for the interface.
    examples:
      - log: |
          Error: Error associating floating IP: External network 9d2e is not reachable from subnet 41aa.
  - id: rule-exists
    when:
      message: RuleExists
    confidence: confirmed
    title: The security group already has this rule
    explanation: Neutron adds allow-all egress rules to every new group.
    fixes:
      - description: Drop the duplicate, import it, or create the group with delete_default_rules = true.
    examples:
      - log: |
          Error: Error creating openstack_networking_secgroup_rule_v2: {"NeutronError": {"type": "SecurityGroupRuleExists"}}
  - id: exhausted
    when:
      message: IpAddressGeneration|No more IP
    confidence: confirmed
    title: The network has no free address left
    explanation: Leftover ports and unattached floating IPs hold addresses.
    fixes:
      - description: Enlarge the subnet's allocation pool.
      - description: Or release unused addresses. You may not get one back, so check DNS records and allow lists first.
        safety: destructive
    examples:
      - log: |
          Error: Error creating port: No more IP addresses available on network 9d2e.
references:
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs/resources/networking_secgroup_v2
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs/resources/compute_instance_v2
