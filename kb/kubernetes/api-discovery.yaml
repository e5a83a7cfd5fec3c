format: 1
title: An aggregated API of the cluster is down
match:
  message: unable to retrieve the complete list of server APIs
capture:
  - 'server APIs: (?P<api>[\w./-]+)'
causes:
  - id: service-down
    confidence: likely
    title: The service behind {api|an aggregated API} is not answering, which breaks API discovery
    explanation: >-
      An APIService, often metrics-server's, points at pods that are down, unreachable from the control plane, or
      uninstalled.
    fixes:
      - description: Find the one that is not Available, and repair its pods.
        commands:
          - kubectl get apiservices
      - description: Or delete it if it is a leftover. The cluster then serves that API no more.
        safety: destructive
    examples:
      - log: |
          Error: could not get apiVersions from Kubernetes: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
references:
  - https://github.com/helm/helm/issues/6361
