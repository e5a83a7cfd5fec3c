format: 1
title: Rancher or its cluster is not ready
unmarked: true
match:
  - message: Cluster ID \S+ is not active|code=ClusterUnavailable
  - message: waiting for cluster \S+ to be (created|updated)|waiting for cluster ID \S+ downstream
    provider: rancher2
  - kind: stall
    resource_type: rancher2_(cluster(_sync|_v2)?|bootstrap)
unless:
  message: 'x509:'
causes:
  - id: server
    match:
      message: Rancher is not ready
    confidence: likely
    title: The provider gets no healthy answer from Rancher at api_url
    explanation: >-
      The server is still starting, its DNS name or ingress is not there yet, or its certificate is not trusted.
    fixes:
      - description: >-
          Check that /ping on api_url answers from here. Make rancher2_bootstrap depend on the installation, raise the
          provider's `timeout`, and set ca_certs for a private CA.
    examples:
      - log: |
          Error: Rancher is not ready: <nil>
  - id: cluster
    unless:
      message: Rancher is not ready
    confidence: possible
    title: The cluster has not become active in Rancher
    explanation: >-
      It needs registered etcd, control plane and worker nodes whose agent can reach Rancher. Its provisioning log in
      Rancher says what it waits for.
    fixes:
      - description: >-
          Mend that, and make what goes inside the cluster depend on a rancher2_cluster_sync. Older provider releases
          also ask for its kubeconfig too early, so upgrade.
    examples:
      - log: |
          Error: [ERROR] Creating Namespace: Cluster ID c-4x7qk is not active
      - log: |
          Error: [ERROR] waiting for cluster (c-7k2lp) to be created: timeout while waiting for state to become 'active' (last state: 'provisioning', timeout: 30m0s)

            with rancher2_cluster.app,
            on main.tf line 1, in resource "rancher2_cluster" "app":
      - log: |
          rancher2_cluster_sync.app: Creating...
          rancher2_cluster_sync.app: Still creating... [29m40s elapsed]
          rancher2_cluster_sync.app: Still creating... [29m50s elapsed]
          rancher2_cluster_sync.app: Still creating... [30m0s elapsed]
references:
  - https://registry.terraform.io/providers/rancher/rancher2/latest/docs/resources/cluster_sync
  - https://registry.terraform.io/providers/rancher/rancher2/latest/docs
  - https://github.com/rancher/terraform-provider-rancher2/issues/478
