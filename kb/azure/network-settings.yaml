format: 1
title: Azure rejected a load balancer, gateway or firewall setting
unmarked: true
causes:
  - id: ip-configuration
    match:
      message: 'IP Configuration "[^"]{0,80}" was not found (on|for) '
    confidence: confirmed
    title: The network interface has no ip_configuration of that name
    explanation: >-
      ip_configuration_name must be the name of a block of the interface, not of the load balancer or the interface
      itself.
    fixes:
      - description: Use azurerm_network_interface.NAME.ip_configuration[0].name.
    examples:
      - log: |
          Error: IP Configuration "primary" was not found on Network Interface "nic-web"

            with azurerm_network_interface_backend_address_pool_association.main,
            on main.tf line 12, in resource "azurerm_network_interface_backend_address_pool_association" "main":
            12: resource "azurerm_network_interface_backend_address_pool_association" "main" {
  - id: frontend-name
    match:
      message: Cannot find FrontEnd IP Configuration with the name
    confidence: likely
    title: The load balancer has no frontend of that name
    explanation: >-
      frontend_ip_configuration_name must be the name of one of its frontend_ip_configuration blocks, not that of the
      public IP.
    fixes:
      - description: Use azurerm_lb.NAME.frontend_ip_configuration[0].name.
    examples:
      - log: |
          Error: [ERROR] Cannot find FrontEnd IP Configuration with the name public
  - id: network-profile
    match:
      message: NetworkProfileNotFound
      azure.sdk: .+
    confidence: likely
    title: The container group's network profile does not exist
    explanation: >-
      Another run that shares it may have deleted it, and Azure has retired network profiles for container groups.
    fixes:
      - description: Use subnet_ids instead of network_profile_id, upgrading the provider if need be.
    examples:
      - log: |
          Error: creating Container Group (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: NetworkProfileNotFound: Network profile 'jobs' is not found for container group 'worker'.
  - id: gateway-default-route
    match:
      message: GatewaySubnetRouteTableCannotHaveDefaultRoute
      azure.sdk: .+
    confidence: likely
    title: The route table for GatewaySubnet holds a 0.0.0.0/0 route
    explanation: A gateway must reach Azure's control plane directly.
    fixes:
      - description: >-
          Give GatewaySubnet a route table of its own with only specific prefixes, or leave it out of the associations.
    examples:
      - log: |
          Error: updating Route Table Association for Subnet (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: VirtualNetworkGatewaySubnetRouteTableCannotHaveDefaultRoute: The operation failed because of the 0.0.0.0/0 route in the route table hub.
  - id: endpoint-policies
    match:
      message: Private(Endpoint|LinkService)NetworkPoliciesCannotBeEnabledOn
      azure.sdk: .+
    confidence: likely
    title: This change would turn network policies back on in a subnet that holds a private endpoint or link service
    explanation: >-
      The old enforce_private_link_endpoint_network_policies reads backwards: true disables the policies. A private AKS
      cluster also sets this behind your back.
    fixes:
      - description: >-
          Set private_endpoint_network_policies = "Disabled" on the azurerm_subnet (in old releases, the enforce_
          argument to true); for a link service, set private_link_service_network_policies_enabled = false. Network
          security groups and routes then do not apply to those endpoints.
        safety: destructive
    examples:
      - log: |
          Error: updating Subnet (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PrivateEndpointNetworkPoliciesCannotBeEnabledOnPrivateEndpointSubnet: Private endpoint network policies cannot be enabled on private endpoint subnet nodes.
  - id: gateway-address
    match:
      message: PublicIpForGatewayIsRequired
      azure.sdk: .+
    confidence: likely
    title: The gateway's `ip_configuration` has no public IP address
    explanation: Each configuration of this kind of gateway needs its own.
    fixes:
      - description: Set public_ip_address_id in every ip_configuration block.
    examples:
      - log: |
          Error: creating Virtual Network Gateway (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PublicIpForGatewayIsRequired: Public IP address reference is required for gateway IP configration.
  - id: rule-ports
    match:
      message: RulesUseSame(Backend|Frontend)Port\w*|RulesOfSameLoadBalancerTypeUseSameBackendPort\w*
      azure.sdk: .+
    confidence: likely
    title: Two load balancer rules use the same port and protocol
    explanation: >-
      A frontend port can be used once for each address, and a backend port once for each pool unless floating IP is
      on.
    fixes:
      - description: >-
          Give each rule its own frontend_port and backend_port, or turn on floating IP for those that share a backend
          port.
    examples:
      - log: |
          Error: creating Lb Rule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: RulesUseSameBackendPortProtocolAndPool: Load balancing rules web and api with floating IP disabled use the same protocol Tcp and backend port 80.
  - id: snat
    match:
      message: MustDisableSNAT\w*
      azure.sdk: .+
    confidence: likely
    title: A load balancing rule and an outbound rule share a frontend address
    explanation: Only the outbound rule may then provide SNAT.
    fixes:
      - description: Set disable_outbound_snat = true on each azurerm_lb_rule of that frontend.
    examples:
      - log: |
          Error: creating Lb Outbound Rule (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: LoadBalancingRuleMustDisableSNATSinceSameFrontendIPConfigurationIsReferencedByOutboundRule: Load Balancing Rules web must disable snat.
  - id: backend-pool
    match:
      message:
        any:
          - NetworkInterfaceAndLoadBalancerAreInDifferentAvailabilitySets
          - NetworkInterfaceUsesMultipleLoadBalancersOfSameType
          - DifferentSkuLoadBalancersAndPublicIPAddressNotAllowed
      azure.sdk: .+
    confidence: likely
    title: These VMs cannot share this load balancer
    explanation: >-
      A Basic load balancer serves one availability set, Basic and Standard addresses cannot mix, and an interface can
      join one public and one internal load balancer.
    fixes:
      - description: >-
          Use sku = "Standard" on the load balancer and on every public IP, and remove surplus pool associations.
    examples:
      - log: |
          Error: creating Network Interface (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NetworkInterfaceAndLoadBalancerAreInDifferentAvailabilitySets: Network Interface nic-web references Load Balancer lb-web that is already used by another Availability Set.
  - id: special-subnet
    match:
      message: NetworkSecurityGroupCannotBeAttachedTo\w+|NetworkSecurityGroupNotAllowedOn\w+|RouteTableCannotBeAttached\w+
      azure.sdk: .+
    confidence: likely
    title: This reserved subnet cannot have that security group or route table
    explanation: >-
      GatewaySubnet and AzureFirewallSubnet take no network security group, and AzureBastionSubnet no route table.
    fixes:
      - description: Leave the subnet out of the association, for example by a filter in for_each.
    examples:
      - log: |
          Error: creating Subnet (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NetworkSecurityGroupCannotBeAttachedToGatewaySubnet: Network security group cannot be attached to GatewaySubnet.
  - id: subnet-name
    match:
      message: name of the Subnet for \S+ must be exactly '(?P<subnet>\w+)'
    confidence: likely
    title: The service needs a subnet of its own, named {subnet|as the message says}
    explanation: Firewall, Bastion and gateways find their subnet by a fixed name.
    fixes:
      - description: >-
          Create a subnet with exactly that name (/26 or larger for Firewall and Bastion) and pass its id as
          subnet_id.
    examples:
      - log: |
          Error: The name of the Subnet for "ip_configuration.0.subnet_id" must be exactly 'AzureFirewallSubnet' to be used for the Azure Firewall resource
  - id: gateway-sku
    match:
      message: NonAzSkusNotAllowed\w*|VmssVpnGatewayPublicIpsMustHaveZonesConfigured
      azure.sdk: .+
    confidence: likely
    title: A new VPN gateway must be zone-redundant
    explanation: Azure has retired the SKUs without AZ, and the AZ ones need a public IP with zones.
    fixes:
      - description: Use a sku such as VpnGw1AZ, with a Standard public IP that has zones = ["1", "2", "3"].
    examples:
      - log: |
          Error: creating Virtual Network Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NonAzSkusNotAllowedForVPNGateway: VpnGw1-5 non-AZ SKUs are no longer supported for VPN gateways.
  - id: firewall-priority
    match:
      message: (Firewall\w*|RuleCollection\w*)DuplicatePriority|Priority \d+ used for more than one rule collection
      azure.sdk: .+
    confidence: likely
    title: Two firewall rule collections have the same priority
    explanation: Priorities must be unique among a policy's groups, and among the collections of a group.
    fixes:
      - description: Give each its own priority.
    examples:
      - log: |
          Error: creating Firewall Policy (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Invalid Rule Collection Group. Priority 100 used for more than one rule collection.
  - id: firewall-failed
    match:
      message: faulted referenced firewalls
      azure.sdk: .+
    confidence: likely
    title: A firewall that uses this policy is in a failed state
    explanation: Overlapping updates to a policy, its rule groups or its IP groups often leave it so.
    fixes:
      - description: >-
          Save the firewall again unchanged to bring it back to Succeeded, then apply with -parallelism=1.
    examples:
      - log: |
          Error: creating Firewall Policy (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: FirewallPolicyUpdateFailed: Put on Firewall Policy hub Failed with 1 faulted referenced firewalls
  - id: watcher
    match:
      message: NetworkWatcherCountLimitReached|Cannot create more than 1 network watchers
      azure.sdk: .+
    confidence: likely
    title: The subscription already has its one Network Watcher in this region
    explanation: Azure creates it in NetworkWatcherRG along with the first virtual network.
    fixes:
      - description: >-
          Read it with the azurerm_network_watcher data source (its name is NetworkWatcher_REGION), or import it.
    examples:
      - log: |
          Error: creating Network Watcher (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NetworkWatcherCountLimitReached: Cannot create more than 1 network watchers for this subscription in this region.
  - id: flow-log
    match:
      message: NsgFlowLogCreationBlocked|creation of new NSG flow logs
    confidence: likely
    title: Azure no longer creates flow logs for network security groups
    explanation: Virtual network flow logs replace them.
    fixes:
      - description: >-
          Set target_resource_id to the virtual network, subnet or interface, with a recent azurerm 4 release.
    examples:
      - log: |
          Error: creating Network Watcher Flow Log (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NsgFlowLogCreationBlocked: The creation of new NSG flow logs is blocked.
  - id: cname
    match:
      message:
        any:
          - record could not be created because (another|a CNAME) record with the same name
          - CNAME record.{0,60}(zone apex|root of the zone)
      azure.sdk: .+
    confidence: likely
    title: A CNAME cannot share its name with another record
    explanation: That also rules out the zone's apex, which always has NS and SOA records.
    fixes:
      - description: At the apex, use an A record, with target_resource_id for an alias.
      - description: Otherwise remove the other record in an earlier apply. The name does not resolve in between.
        safety: destructive
    examples:
      - log: |
          Error: creating Dns Cname Record (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: Conflict: The CNAME record could not be created because another record with the same name already exists in this zone.
  - id: next-hop
    match:
      message: MissingNextHopIpAddress|NextHopIpAddressNotAllowed|NextHopIpAddress cannot be
      azure.sdk: .+
    confidence: likely
    title: The route's next hop address does not suit its type
    explanation: VirtualAppliance needs an address, and no other type may have one.
    fixes:
      - description: Set next_hop_in_ip_address only when next_hop_type is VirtualAppliance.
    examples:
      - log: |
          Error: creating Route (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: MissingNextHopIpAddress: NextHopIpAddress cannot be Null or Empty when the NextHopType is VirtualAppliance.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_rule
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/lb_outbound_rule
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/firewall
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_network_gateway
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/network_watcher_flow_log
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/route
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/dns_cname_record
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/6548
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/10832
  - https://github.com/mofaizal/Azure-Terraform/issues/1
  - https://github.com/Azure-Samples/jmeter-aci-terraform/issues/70
