format: 1
title: The provider's connection settings do not fit together
place:
  block: provider
causes:
  - id: host
    match:
      message: host must be a URL or a host:port pair|'host' is not a valid URL|Failed to parse value for host
      kind: diagnostic
    confidence: likely
    title: The provider's `host` is not a URL
    explanation: >-
      The endpoint is empty, not known yet, or has a doubled scheme or stray quotes. GKE's endpoint has no scheme;
      those of EKS and AKS have one.
    fixes:
      - description: Make `host` exactly https://HOST, and create the cluster first if the value comes from it.
    examples:
      - log: |
          Error: host must be a URL or a host:port pair: "https://"

            with kubernetes_secret.app,
            on main.tf line 1, in resource "kubernetes_secret" "app":
  - id: insecure
    match:
      message: specifying a root certificates file with the insecure flag is not allowed
      kind: diagnostic
    confidence: likely
    title: '`insecure` is set together with a CA certificate'
    explanation: One of the two may come from a kubeconfig that the provider also loads.
    fixes:
      - description: Remove `insecure` or insecure-skip-tls-verify, or stop loading that kubeconfig.
    examples:
      - log: |
          Error: specifying a root certificates file with the insecure flag is not allowed

            with helm_release.web,
            on main.tf line 1, in resource "helm_release" "web":
  - id: credentials
    match:
      message:
        any:
          - client-key-data or client-key must be specified
          - username/password or bearer token may be set, but not both
          - more than one authentication method found
          - (client-cert|client-key|certificate-authority)-data and \S+ are both specified
      kind: diagnostic
    confidence: likely
    title: The provider's credentials are incomplete, or mix two ways of signing in
    explanation: Its arguments are merged with any kubeconfig that it loads, and with KUBE_* variables.
    fixes:
      - description: >-
          Give exactly one of `token`, `exec`, or client_certificate with client_key, and do not also load a
          kubeconfig.
    examples:
      - log: |
          Error: Failed to configure: username/password or bearer token may be set, but not both

            with kubernetes_secret.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs
