format: 1
title: AKS nodes could not start
overrides:
  - azure/vm-extension
unmarked: true
match:
  - message:
      any:
        - vmssCSE
        - OutboundConnFailVMExtensionError
        - K8SAPIServer(Conn|DNSLookup)FailVMExtensionError
        - VMExtensionError_\w+
        - ControlPlaneAddOnsNotReady
        - ExistingRouteTableNotAssociatedWithSubnet
        - RouteTableMissingDefaultRouteError
    azure.sdk: .+
  - message:
      - VMExtensionProvisioningError
      - Kubernetes Cluster
    azure.sdk: .+
causes:
  - id: route-table
    when:
      message: RouteTable
    confidence: likely
    title: userDefinedRouting needs a route table with a default route on the node subnet
    explanation: The association must exist before the cluster, and a reference to the subnet does not wait for it.
    fixes:
      - description: >-
          Add a 0.0.0.0/0 route, and make the cluster depend on the azurerm_subnet_route_table_association.
    examples:
      - log: |
          Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Kubernetes Cluster Name: "aks-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ExistingRouteTableNotAssociatedWithSubnet: An existing route table has not been associated with subnet aks.
  - id: blocked
    unless:
      message: RouteTable
    confidence: likely
    title: The cluster's nodes cannot reach the internet or the API server
    explanation: >-
      Their set-up script needs outbound access and DNS. Exit status 50 is blocked egress, 51 an unreachable API
      server, and 52 a failed lookup of its name, typical of custom DNS with a private cluster.
    fixes:
      - description: >-
          Allow AKS's required endpoints in the firewall, security group and routes, and let custom DNS servers
          resolve the cluster's private zone.
    examples:
      - log: |
          Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Kubernetes Cluster Name: "aks-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "VMExtensionProvisioningError"
          Code: ""
          Message: "VM has reported a failure when processing extension 'vmssCSE'. Error message: Enable failed: command terminated with exit status=50"
          Activity Id: ""
references:
  - https://learn.microsoft.com/azure/aks/outbound-rules-control-egress
  - https://learn.microsoft.com/azure/aks/egress-outboundtype
