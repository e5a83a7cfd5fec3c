format: 1
title: The cluster's control plane failed for a moment
causes:
  - id: transient
    match:
      message:
        any:
          - 'etcdserver: (leader changed|request timed out|no leader|too many requests)'
          - the server is currently unable to handle the request \(
          - the server was unable to return a response in the time allotted
          - the server has received too many requests
      provider: kubernetes|helm|kubectl
    unless:
      message: unable to retrieve the complete list
    confidence: likely
    title: The API server or its etcd was briefly unavailable or overloaded
    explanation: >-
      That is common just after a cluster is created, upgraded or scaled, and on a control plane that is short of
      memory.
    fixes:
      - description: Wait until the cluster is ready, then retry with fewer calls at once.
        commands:
          - '{tool} {command|apply} -parallelism=2'
    examples:
      - log: |
          Error: etcdserver: leader changed

            with helm_release.web,
            on main.tf line 1, in resource "helm_release" "web":
      - log: |
          Error: the server has received too many requests and has asked us to try again later (post namespaces)

            with kubernetes_namespace.shop,
references:
  - https://github.com/NetApp/ez-rancher/issues/51
  - https://github.com/helm/helm/issues/7637
