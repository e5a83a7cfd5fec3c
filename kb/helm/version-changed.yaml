format: 1
title: The chart's version differs from the one that was planned
overrides:
  - crash/inconsistent-plan
  - crash/inconsistent-result
unmarked: true
match:
  message:
    - helm_release\.
    - (invalid new value for|unexpected new value:) \.version\b
causes:
  - id: spelling
    match:
      message: Planned version is different from configured version
    confidence: confirmed
    title: '`version` is not spelt exactly as the chart''s own version'
    explanation: >-
      Provider 3 compares the two as text, so a missing `v` or patch number fails. A local chart always has the
      version in its Chart.yaml.
    fixes:
      - description: >-
          Copy the planned version from the message into `version`. For a local chart or a chart URL, leave `version`
          out.
    examples:
      - log: |
          Error: Planned version is different from configured version

            with helm_release.shop,

          The version in the configuration is "1.16.2" but the planned version is "v1.16.2".
  - id: moved
    when:
      message:
        - helm_release\.
        - (invalid new value for|unexpected new value:) \.version\b
    confidence: likely
    title: The chart's version at apply is not the one in the plan
    explanation: >-
      Without an exact `version` a new chart can appear between the two. A local Chart.yaml that changed, or a
      differing `v` prefix, does the same.
    fixes:
      - description: Set `version` exactly as Chart.yaml spells it, then run the command again.
    references:
      - https://github.com/hashicorp/terraform-provider-helm/issues/476
    examples:
      - log: |
          Error: Provider produced inconsistent final plan

          When expanding the plan for helm_release.shop to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/helm" produced an invalid new value for .version: was cty.StringVal("1.0.0"), but now cty.StringVal("1.0.1").
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
