format: 1
title: Azure rejected an Application Gateway setting
unmarked: true
match:
  message:
    any:
      - ApplicationGateway(SubnetInboundTrafficBlocked\w*|RequestRoutingRulePriority\w+|SubnetCannot\w+|SslCertificate\w+)
      - ApplicationGatewayDeprecatedTlsVersion\w*
  azure.sdk: .+
causes:
  - id: default-route
    match:
      message: ApplicationGatewaySubnetUserDefinedRouteNotAllowed
      azure.sdk: .+
    confidence: likely
    title: The route table on the gateway's subnet sends 0.0.0.0/0 somewhere other than the internet
    explanation: A v2 gateway must answer its management traffic directly.
    fixes:
      - description: >-
          Give that subnet a route table of its own, whose 0.0.0.0/0 route has next_hop_type = "Internet", or none.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApplicationGatewaySubnetUserDefinedRouteNotAllowed: For routes associated to subnet containing Application Gateway V2, please ensure '0.0.0.0/0' uses NextHopType as 'Internet'.
  - id: inbound
    when:
      message: InboundTrafficBlocked
    confidence: confirmed
    title: The subnet's security group would block the gateway's management ports
    explanation: >-
      A v2 gateway needs TCP 65200-65535 open from GatewayManager for as long as it exists, so on destroy the rule
      must outlive it.
    fixes:
      - description: Add that inbound rule, and make the gateway depend on it.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApplicationGatewaySubnetInboundTrafficBlockedByNetworkSecurityGroup: Network security group nsg-agw blocks incoming internet traffic on ports 65200 - 65535 to subnet agw.
  - id: priority
    when:
      message: RulePriority
    confidence: confirmed
    title: Each routing rule needs a priority of its own
    explanation: Azure has required it for v2 gateways since API version 2021-08-01.
    fixes:
      - description: Set a distinct priority, from 1 to 20000, in every request_routing_rule.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApplicationGatewayRequestRoutingRulePriorityCannotBeEmpty: Priority for the request routing rule web cannot be empty.
  - id: tls
    when:
      message: DeprecatedTlsVersion
    confidence: confirmed
    title: The gateway's TLS policy allows versions that Azure has retired
    explanation: Without an ssl_policy block, older API versions choose such a policy.
    fixes:
      - description: Set a current one.
        hcl: |
          ssl_policy {
            policy_type = "Predefined"
            policy_name = "AppGwSslPolicy20220101"
          }
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApplicationGatewayDeprecatedTlsVersionUsedInSslPolicy: The TLS policy AppGwSslPolicy20150501 for Application Gateway agw is using a deprecated TLS version.
  - id: certificate
    when:
      message: SslCertificate
    confidence: likely
    title: The gateway cannot read its TLS certificate
    explanation: '`data` must be a base64-encoded PFX with its private key, and `password` that file''s password.'
    fixes:
      - description: Load it with filebase64(), or use key_vault_secret_id.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApplicationGatewaySslCertificateInvalidData: Data or Password for certificate web is invalid.
  - id: subnet
    when:
      message: SubnetCannot
    confidence: likely
    title: An Application Gateway needs a subnet to itself
    explanation: The subnet may hold only other gateways of the same generation, and cannot be GatewaySubnet.
    fixes:
      - description: Give gateway_ip_configuration a dedicated subnet.
    examples:
      - log: |
          Error: creating Application Gateway (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Application Gateway Name: "agw"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ApplicationGatewaySubnetCannotHaveOtherResources: Subnet web cannot be used for application gateway agw since it has other resources deployed.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/application_gateway
