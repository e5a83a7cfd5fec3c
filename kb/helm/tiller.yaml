format: 1
title: Helm 2's Tiller is missing or mismatched
match:
  message: 'could not find (a ready )?tiller|error installing: .{0,80}tiller|incompatible versions client\['
causes:
  - id: helm-2
    confidence: likely
    title: This provider release uses Helm 2, and finds no working Tiller of its version
    explanation: Helm provider 1.0 and later use Helm 3, which needs no Tiller.
    fixes:
      - description: >-
          Upgrade the provider, after converting existing releases with the helm-2to3 plugin. Until then, check the
          tiller-deploy pod in kube-system and its service account.
    examples:
      - log: |
          Error: could not find a ready tiller pod

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/guides/v2-upgrade-guide
