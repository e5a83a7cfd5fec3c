format: 1
title: The Kubernetes backend cannot use its cluster
overrides:
  - kubernetes/.*
unless:
  message: 'Error refreshing state: \d+ error'
  address: .+
place:
  block: backend
causes:
  - id: no-cluster
    match:
      message:
        - Failed to get existing workspaces|Error (loading|refreshing) state
        - '"?https?://localhost(:80)?/apis?/'
    confidence: likely
    title: The Kubernetes backend has no cluster settings, and fell back to localhost
    explanation: It reads neither KUBECONFIG nor the provider block.
    fixes:
      - description: >-
          Set `config_path` in the backend block or export KUBE_CONFIG_PATH. Inside a pod, set `in_cluster_config
          = true`.
    examples:
      - log: |
          Error: Failed to get existing workspaces: Get "http://localhost/api/v1/namespaces/default/secrets?labelSelector=tfstate%3Dtrue": dial tcp [::1]:80: connect: connection refused
  - id: forbidden
    match:
      message:
        - Failed to get existing workspaces|Error (loading|refreshing|saving|acquiring the|locking) state
        - (secrets|leases\.coordination\.k8s\.io)( "[^"]+")? is forbidden
    confidence: likely
    title: The backend's Kubernetes identity may not use Secrets or Leases in its namespace
    explanation: The state is kept in Secrets and locked with a Lease, so even plan writes. Nobody holds a lock.
    fixes:
      - description: >-
          Check `namespace` in the backend block, and bind a Role there with get, list, create, update and delete
          on secrets and on leases (coordination.k8s.io).
    examples:
      - log: |
          Error: Failed to get existing workspaces: secrets is forbidden: User "system:serviceaccount:ci:runner" cannot list resource "secrets" in API group "" in the namespace "default"
  - id: suffix
    match:
      message: secret_suffix must not end with
    confidence: confirmed
    title: '`secret_suffix` ends with a dash and a number'
    explanation: The backend numbers the parts of a large state in that way.
    fixes:
      - description: Choose another suffix, and move any existing state with `init -migrate-state`.
    examples:
      - log: |
          Error: secret_suffix must not end with '-<number>', got "shop-1"
references:
  - https://opentofu.org/docs/language/settings/backends/kubernetes/
examples:
  - log: |
      Error: Error refreshing state: 1 error(s) occurred:

      * kubernetes_namespace.shop: Get http://localhost/api/v1/namespaces/shop: dial tcp [::1]:80: connect: connection refused
    cause: null
