format: 1
title: The provider has no cluster settings and falls back to localhost
unmarked: true
overrides:
  - kubernetes/cluster-unreachable
  - kubernetes/certificate
  - kubernetes/kubectl-discovery
  - kubernetes/api-discovery
match:
  - message:
      - https?://(localhost|127\.0\.0\.1)(:80|:8080)?/(api/v1/(namespaces|nodes|persistentvolumes)|apis/|(apis?|version)([?"\\]|:? )|openapi/v\d)
      - dial tcp\S* (127\.0\.0\.1|\[::1\]|localhost):80(80)?\b
    kind: diagnostic
  - message: (Get|Post|Put|Patch|Delete) \\?"?http://localhost/(api/v1/(namespaces|nodes|persistentvolumes)|apis/[\w.]+/v\d|version)
  - message: (Get|Post|Put|Patch|Delete) \\?"?https?://localhost(:80|:8080|:443)?/(apis?|version|openapi)\b
    provider: kubernetes|helm|kubectl|flux|kustomization
  - message: (kubernetes (rest )?client|Kubernetes cluster unreachable).{0,200}https?://localhost(:80|:8080|:443)?/
    kind: diagnostic
  - message: (Get|Post|Put|Patch|Delete) \\?"?https://localhost/(api/v1/(namespaces|nodes|persistentvolumes)|apis/[\w.]+/v\d|apis?\?timeout=)
    kind: diagnostic
  - message: no configuration has been provided
    kind: diagnostic
  - message: 'cannot create (REST|discovery|dynamic) client: no client config'
  - message: dial tcp\S* (127\.0\.0\.1|\[::1\]):80(80)?\b
    provider: kubernetes|helm|kubectl
  - message: default cluster has no server defined|Kubernetes cluster unreachable$
    kind: diagnostic
unless:
  provider: (?!kubernetes|helm|kubectl|flux|kustomization).+
causes:
  - id: manifest-before-cluster
    when:
      message: no client config
    confidence: likely
    title: kubernetes_manifest needs a running cluster at plan time, and the provider has none configured
    explanation: >-
      It reads the cluster's schema while planning, so it cannot be in the same apply that creates or replaces the
      cluster; depends_on does not help. If the cluster exists, the provider block lacks host or config_path.
    fixes:
      - description: >-
          Apply the cluster first, with -target or in a separate configuration. Or deliver the manifest with
          helm_release or kubectl_manifest, which need no cluster to plan.
    examples:
      - log: |
          Error: Failed to construct REST client

          cannot create REST client: no client config
  - id: unconfigured
    unless:
      message: no client config
    confidence: likely
    title: The {provider|Kubernetes} provider got no cluster host or credentials[[, so it tried localhost:{net.port}]]
    explanation: >-
      Its settings are empty, or unknown because they come from a cluster that this plan creates, replaces or destroys
      (or a data source deferred by depends_on). It does not read ~/.kube/config or KUBECONFIG unless told to, and
      helm and kubectl each need their own provider block. Without settings they fall back to localhost.
    fixes:
      - description: >-
          If the cluster is in this configuration, apply it alone first. For good, move what runs inside it to a
          separate state.
        unless: {command: destroy}
        commands:
          - '{tool} apply -target=ADDRESS_OF_THE_CLUSTER'
      - description: >-
          Otherwise set host, cluster_ca_certificate and exec or token in the provider block, or config_path, or name
          a kubeconfig.
        commands:
          - export KUBE_CONFIG_PATH=~/.kube/config
      - description: If the cluster is already gone, forget what was in it. One that still exists would go unmanaged.
        commands:
          - '{tool} state rm {address}'
        when:
          block_type: resource
        safety: destructive
    examples:
      - log: |
          Error: Kubernetes cluster unreachable: Get "https://localhost/version": x509: certificate signed by unknown authority
      - log: |
          Error: Get "https://localhost/apis/apps/v1/namespaces/shop/deployments/web": remote error: tls: handshake failure

            on main.tf line 4, in resource "kubernetes_deployment" "shop":
             4: resource "kubernetes_deployment" "shop" {
      - log: |
          Error: shop failed to create kubernetes rest client for read of resource: Get "https://localhost/api?timeout=32s": net/http: TLS handshake timeout
      - log: |
          Error: Get "http://localhost/api/v1/namespaces/kube-system/configmaps/aws-auth": dial tcp [::1]:80: connect: connection refused

            with kubernetes_config_map.auth,
            on main.tf line 1, in resource "kubernetes_config_map" "auth":
      - log: |
          Error: Kubernetes cluster unreachable: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
      - log: |
          Error: Kubernetes cluster unreachable
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
  - https://registry.terraform.io/providers/gavinbunney/kubectl/latest/docs
examples:
  - log: |
      Error: Kubernetes cluster unreachable: Get "https://localhost:6443/version": dial tcp 127.0.0.1:6443: connect: connection refused
    cause: null
  - log: |
      Error: Get "http://localhost:9000/api/teams": dial tcp [::1]:9000: connect: connection refused
    cause: null
  - log: |
      Error: Get "http://localhost:8080/api/teams": dial tcp 127.0.0.1:8080: connect: connection refused
    cause: null
