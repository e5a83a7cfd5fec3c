format: 1
title: The chart does not support the cluster's version
match:
  message: 'chart requires kubeVersion: (?P<wanted>.{1,40}?) which is incompatible with Kubernetes (?P<actual>\S+)'
causes:
  - id: incompatible
    confidence: likely
    title: The chart wants Kubernetes {wanted}, but Helm saw {actual}
    explanation: >-
      If that is not your cluster's version, Helm used its built-in default, as it does when rendering without a
      cluster. A suffix such as -eks needs a constraint that ends in -0.
    fixes:
      - description: >-
          Pin a chart version that supports the cluster, or upgrade the cluster. In helm_template, set kube_version.
    examples:
      - log: |
          Error: chart requires kubeVersion: >=1.25.0-0 which is incompatible with Kubernetes v1.20.0

            with data.helm_template.shop,
            on main.tf line 1, in data "helm_template" "shop":
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
