format: 1
title: The chart's dependencies are not downloaded
match:
  - message: found in (Chart|requirements)\.yaml, but missing in charts/ directory
  - message: chart directory is missing these dependencies
    provider: helm
causes:
  - id: not-fetched
    confidence: confirmed
    title: The local chart's dependencies are not in its charts/ folder
    explanation: That folder is usually left out of Git, so a fresh checkout lacks it.
    fixes:
      - description: Run helm dependency update on the chart, or let the provider do it.
        hcl: |
          dependency_update = true
    examples:
      - log: |
          Error: found in Chart.yaml, but missing in charts/ directory: redis

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
      - log: |
          Error: chart directory is missing these dependencies: redis

            with helm_release.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
