format: 1
title: Helm has no record of the release
match:
  message: 'release: not found|Release not loaded'
  provider: helm
unless:
  message: original install error
causes:
  - id: gone
    confidence: likely
    title: Helm finds no release of this name in this namespace and cluster
    explanation: >-
      It was uninstalled or its namespace deleted since the plan, or the provider points at another cluster. An import
      ID must be NAMESPACE/NAME.
    fixes:
      - description: Check where it is, then plan again.
        commands:
          - helm list --all-namespaces --deployed --failed --pending --uninstalling
    examples:
      - log: |
          Error: uninstall: Release not loaded: shop: release: not found

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
