format: 1
title: The chart renders differently at plan and at apply
overrides:
  - crash/inconsistent-plan
unmarked: true
match:
  message:
    - inconsistent final plan
    - helm_release\.
    - invalid new value for \.manifest\b
causes:
  - id: experiment
    confidence: likely
    title: The provider's manifest experiment got a different rendering of the chart at apply
    explanation: >-
      It renders the chart while planning. Random passwords, generated certificates, timestamps and lookups come
      out differently the second time.
    fixes:
      - description: >-
          Turn `manifest` off under `experiments` in the provider, or give the chart fixed values for what it
          generates.
    examples:
      - log: |
          Error: Provider produced inconsistent final plan

          When expanding the plan for helm_release.shop to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/helm" produced an invalid new value for .manifest: was cty.StringVal("{}"), but now cty.StringVal("{ }").
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs
  - https://github.com/hashicorp/terraform-provider-helm/issues/805
  - https://github.com/hashicorp/terraform-provider-helm/issues/979
