format: 1
title: The state holds an API version that the cluster has dropped
overrides:
  - kubernetes/unknown-kind
unmarked: true
causes:
  - id: removed
    match:
      message: (UpgradeResourceState|ReadResource).{0,200}cannot select exact GV from REST mapper
    confidence: likely
    title: The manifest in the state has an apiVersion that the cluster no longer serves
    explanation: >-
      The provider reads the stored object first, so changing the configuration after a cluster or CRD upgrade is not
      enough.
    fixes:
      - description: >-
          Update apiVersion in the manifest, remove the resource from the state, and import it under the new version.
          Values that the API does not return, such as passwords, are lost from the state.
        commands:
          - '{tool} state rm {address|ADDRESS}'
          - '{tool} import {address|ADDRESS} ''apiVersion=GROUP/VERSION,kind=KIND,namespace=NAMESPACE,name=NAME'''
        safety: destructive
    examples:
      - log: |
          Error: Plugin error

          The plugin returned an unexpected error from plugin.(*GRPCProvider).UpgradeResourceState: rpc error: code = Unknown desc = failed to determine resource GVK: cannot select exact GV from REST mapper

            with kubernetes_manifest.ingress,
            on main.tf line 1, in resource "kubernetes_manifest" "ingress":
references:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1994
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
