format: 1
title: AKS refuses a cluster setting
unmarked: true
match:
  - message: OIDCIssuerFeatureCannotBeDisabled|OIDC issuer feature cannot be disabled|Getting static credential is not allowed|disableLocalAccounts can only be set|nodeResourceGroup is invalid|NodeResourceGroupAlreadyExists|Node resource group .{0,100}already exists|InsufficientAgentPoolMaxPods\w*|invalid total maxPods|does not have enough CPU/memory to run as an AKS node|agentPoolProfile\.name is invalid|Windows agent pool name can ?not be longer|MustDefineAtLeastOneSystemPool|at least one system (agent |node )?pool
    azure.sdk: .+
  - message: version mismatch between the control plane running
  - message: Node pool update via managed cluster not allowed
    azure.sdk: .+
  - message: InvalidOSSKU
    azure.sdk: .+
  - message: VMTemporaryDiskTooSmall
    azure.sdk: .+
causes:
  - id: kubelet-disk
    when:
      message: VMTemporaryDiskTooSmall
    confidence: confirmed
    title: The VM size's temporary disk is too small for the kubelet
    explanation: kubelet_disk_type = "Temporary" puts images and pod data on that disk.
    fixes:
      - description: Set kubelet_disk_type = "OS", or choose a vm_size with a larger temporary disk.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/29635
  - id: os-sku
    when:
      message: InvalidOSSKU
    confidence: likely
    title: os_sku does not go with the node pool's os_type, or is not offered
    explanation: >-
      os_type defaults to Linux, so a Windows os_sku needs it set. Old and preview SKUs depend on the Kubernetes
      version.
    fixes:
      - description: Set os_type = "Windows" with a Windows os_sku, or choose one that the cluster version offers.
  - id: pool-operations
    when:
      message: Node pool update via managed cluster not allowed
    confidence: likely
    title: This provider release changes node pools through the cluster, which AKS refuses
    explanation: A cluster with several pools takes such changes only pool by pool.
    fixes:
      - description: >-
          Upgrade the provider, and use default_node_pool and azurerm_kubernetes_cluster_node_pool instead of
          agent_pool_profile.
  - id: oidc
    when:
      message: OIDCIssuerFeatureCannotBeDisabled|OIDC issuer feature cannot be disabled
    confidence: likely
    title: The cluster's OIDC issuer is on, and cannot be turned off
    explanation: >-
      AKS or someone else enabled it, while the configuration asks for false, the default of older provider releases.
    fixes:
      - description: Set oidc_issuer_enabled = true.
  - id: local-accounts
    when:
      message: Getting static credential is not allowed|disableLocalAccounts can only be set
    confidence: likely
    title: Local accounts are disabled, so the cluster needs Entra ID sign-in
    explanation: Such a cluster has no admin kubeconfig, and must have managed Entra ID integration.
    fixes:
      - description: >-
          Add azure_active_directory_role_based_access_control, upgrade the provider and sign in with kubelogin.
      - description: >-
          Or set local_account_disabled = false, which brings back an administrator's certificate that Entra ID does
          not check or audit.
        safety: destructive
  - id: node-group
    when:
      message: nodeResourceGroup is invalid|NodeResourceGroupAlreadyExists|Node resource group .{0,100}already exists
    confidence: likely
    title: node_resource_group must be a new group with a name of at most 80 characters
    explanation: >-
      AKS creates it. By default its name joins those of the resource group, the cluster and the region, which can be
      too long.
    fixes:
      - description: Set node_resource_group to a short name that nothing else creates.
  - id: max-pods
    when:
      message: InsufficientAgentPoolMaxPods\w*|invalid total maxPods
    confidence: likely
    title: The node pool has room for too few pods
    explanation: max_pods times the node count must leave room for the system pods.
    fixes:
      - description: Raise max_pods to 30 or more.
  - id: small-size
    when:
      message: does not have enough CPU/memory to run as an AKS node
    confidence: likely
    title: The VM size is too small for an AKS node
    explanation: System pools need at least 2 vCPUs and 4 GB of memory.
    fixes:
      - description: Choose a larger vm_size.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/1617
  - id: pool-name
    when:
      message: agentPoolProfile\.name is invalid|Windows agent pool name can ?not be longer
    confidence: likely
    title: The node pool's name is not valid
    explanation: >-
      It takes lower-case letters and digits, starts with a letter, and has at most 12 characters (6 for Windows).
    fixes:
      - description: Shorten the name and remove hyphens and capitals.
  - id: pool-version
    when:
      message: version mismatch between the control plane running
    confidence: likely
    title: The default node pool's version differs from the cluster's
    explanation: A new cluster needs both the same.
    fixes:
      - description: Set orchestrator_version to kubernetes_version, or leave it out.
  - id: system-pool
    when:
      message: MustDefineAtLeastOneSystemPool|at least one system (agent |node )?pool
    confidence: likely
    title: The change would leave the cluster without a system node pool
    explanation: One pool with mode System must exist at all times.
    fixes:
      - description: >-
          Add another pool with mode = "System" first, or set temporary_name_for_rotation on default_node_pool.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/kubernetes_cluster_node_pool
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/3549
examples:
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: OIDCIssuerFeatureCannotBeDisabled: OIDC issuer feature cannot be disabled.
    cause: oidc
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Getting static credential is not allowed because this cluster is set to disable local accounts.
    cause: local-accounts
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The value of parameter nodeResourceGroup is invalid.
    cause: node-group
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: InsufficientAgentPoolMaxPodsPerAgentPool: The AgentPoolProfile 'default' has an invalid total maxPods.
    cause: max-pods
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: The VM SKU chosen for this cluster Standard_A1 does not have enough CPU/memory to run as an AKS node.
    cause: small-size
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: InvalidParameter: The value of parameter agentPoolProfile.name is invalid.
    cause: pool-name
  - log: |
      Error: version mismatch between the control plane running 1.30 and default node pool running 1.29, they must use the same kubernetes versions
    cause: pool-version
  - log: |
      Error: creating Kubernetes Cluster (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: OperationNotAllowed: There has to be at least one system agent pool.
    cause: system-pool
  - log: |
      Error: updating Kubernetes Cluster (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
      Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: BadRequest: Node pool update via managed cluster not allowed. Use per nodepool operations.
    cause: pool-operations
  - log: |
      Error: creating Agent Pool "win": performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with response: {"code": "InvalidOSSKU", "details": null, "message": "OSSKU='Windows2022' is invalid, details: Unrecognized OSSKU", "subcode": "InvalidOSSKU"}
    cause: os-sku
  - log: |
      Error: creating Agent Pool "work": performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with response: {"code": "VMTemporaryDiskTooSmall", "details": null, "message": "The virtual machine size Standard_B2s has a max temporary disk size of 8589934592 bytes, but the kubelet disk requires 32212254720 bytes."}
    cause: kubelet-disk
