format: 1
title: The cluster's API gave no usable answer
rank: fallback
match:
  - message:
      any:
        - Kubernetes cluster unreachable
        - could not get (server version|apiVersions) from Kubernetes
        - failed to download openapi
        - from release manifest:\sunknown$
        - unable to recognize "":\sunknown
        - Invalid configuration for API client
        - cannot load Kubernetes client config
    kind: diagnostic
  - message: an error on the server \(.{0,400}has prevented the request from succeeding
    provider: kubernetes|helm|kubectl
causes:
  - id: endpoint
    confidence: possible
    title: The provider cannot talk to the cluster's API with its present settings
    explanation: >-
      The cluster may be starting or upgrading, a proxy may answer in its place, or the host and credentials belong to
      another cluster.
    fixes:
      - description: Try kubectl with the same host and credentials. If the cluster is new, wait and run again.
        commands:
          - kubectl version
    examples:
      - log: |
          Error: Kubernetes cluster unreachable: an error on the server ("") has prevented the request from succeeding

            with helm_release.shop,
      - log: |
          Error: an error on the server ("") has prevented the request from succeeding (get namespaces shop)

            with kubernetes_namespace.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs
  - https://github.com/hashicorp/terraform-provider-helm/issues/513
