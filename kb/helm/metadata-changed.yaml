format: 1
title: The Helm provider mispredicted a release's metadata
overrides:
  - crash/inconsistent-result
unmarked: true
match:
  message:
    - inconsistent result after apply
    - helm_release\.
    - 'unexpected new value: \.metadata'
causes:
  - id: provider-bug
    confidence: likely
    title: A bug in the Helm provider planned the release's `metadata` wrongly; the upgrade itself went through
    explanation: Early 3.x releases keep the old revision and values in the plan, and then report the new ones.
    fixes:
      - description: Run again, which normally passes, and upgrade the provider to 3.1.1 or later, or pin it to 2.x.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Provider produced inconsistent result after apply

          When applying changes to helm_release.web, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.revision: was cty.NumberIntVal(3), but now cty.NumberIntVal(4).
references:
  - https://github.com/hashicorp/terraform-provider-helm/issues/1692
  - https://github.com/hashicorp/terraform-provider-helm/pull/1713
  - https://github.com/hashicorp/terraform-provider-helm/issues/1664
