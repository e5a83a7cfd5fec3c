format: 1
title: The OpenStack provider cannot look up an instance's network
overrides:
  - providers/openstack-policy
unmarked: true
match:
  - message: Error trying to get network information from the (Nova|Network) API
  - message: (Could not find any matching network|More than one network found) for (name|id|port)\b
    kind: diagnostic
causes:
  - id: nova-fallback
    when:
      message: Nova API
    confidence: likely
    title: The provider fell back to Nova's os-tenant-networks API, which this cloud's policy forbids or no longer serves
    explanation: >-
      Before release 3, it asks Nova for a network's missing name or ID when it cannot create a Neutron client, or
      when OS_NOVA_NETWORK is set.
    fixes:
      - description: Give each network block both `name` and `uuid`, so that no lookup is needed.
      - description: >-
          Or unset OS_NOVA_NETWORK and check that the catalog has a Neutron endpoint for this region. Otherwise an
          administrator must allow the call.
        commands:
          - openstack catalog show network
    examples:
      - log: |
          Error: Error trying to get network information from the Nova API: Resource not found

            with openstack_compute_instance_v2.web,
            on main.tf line 1, in resource "openstack_compute_instance_v2" "web":
  - id: name
    unless:
      message: Nova API
    confidence: likely
    title: The network's name matches none, or several, of the networks that this project sees
    explanation: Names are not unique in Neutron, and a network of the same run may not exist yet.
    fixes:
      - description: Set `uuid` in the network block from the network resource's id.
        commands:
          - openstack network list
    examples:
      - log: |
          Error: Error trying to get network information from the Network API: Could not find any matching network for name backend
references:
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs/guides/upgrade-guide-version-3
  - https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/main/openstack/compute_instance_v2.go
