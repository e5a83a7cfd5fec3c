format: 1
title: kubectl_manifest cannot find a kind that the cluster serves
overrides:
  - kubernetes/unknown-kind
unmarked: true
causes:
  - id: stale-client
    match:
      message: 'failed to fetch resource from kubernetes: the server could not find the requested resource'
    confidence: likely
    title: The gavinbunney/kubectl provider's client is too old for Kubernetes 1.27 and later
    explanation: Release 1.14 and earlier misread the cluster's API discovery, often after creating the object.
    fixes:
      - description: >-
          Upgrade the provider, or switch its source to alekc/kubectl. Setting server_side_apply = true also helps.
    references:
      - https://github.com/aws-samples/karpenter-blueprints/pull/5
    examples:
      - log: |
          Error: apps/web failed to fetch resource from kubernetes: the server could not find the requested resource

            with kubectl_manifest.web,
            on main.tf line 1, in resource "kubectl_manifest" "web":
  - id: unconfigured
    match:
      message: resource \[(v1|apps/v1|rbac\.authorization\.k8s\.io/v1|apiextensions\.k8s\.io/v1)/\w+\] isn't valid for cluster
    confidence: likely
    title: The kubectl provider is not talking to your cluster
    explanation: >-
      Every cluster serves this API group, so unless the kind is misspelt, discovery failed. The provider does not
      share the kubernetes provider's settings.
    fixes:
      - description: >-
          Give provider "kubectl" its own host, certificate and credentials with load_config_file = false, or a valid
          config_path.
    examples:
      - log: |
          Error: web failed to create kubernetes rest client for update of resource: resource [v1/Service] isn't valid for cluster, check the APIVersion and Kind fields are valid

            with kubectl_manifest.web,
            on main.tf line 1, in resource "kubectl_manifest" "web":
references:
  - https://github.com/gavinbunney/terraform-provider-kubectl/issues/270
  - https://github.com/gavinbunney/terraform-provider-kubectl/issues/287
  - https://github.com/gavinbunney/terraform-provider-kubectl/issues/112
