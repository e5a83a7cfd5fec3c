format: 1
title: The resource has no project, region or zone
unmarked: true
match:
  - message: '\b(?P<setting>project|region|zone): required field is not set'
  - message: 'Cannot determine (?P<setting>region|zone|location): set (location )?in this (resource|data source)'
  - message: 'Unable to determine (?P<setting>location): region/zone not configured'
  - message: '(?P<setting>region|zone) could not be identified, please add'
  - message: '(?P<setting>region|zone) must be non-empty - set in resource'
unless:
  provider: (?!google).+
causes:
  - id: unset
    confidence: confirmed
    title: Neither this resource nor its Google provider sets `{setting}`
    explanation: >-
      The provider does not read gcloud's configuration. `google-beta` and aliased providers inherit nothing from
      the `google` block, and an empty string counts as unset.
    fixes:
      - description: >-
          Set `{setting}` on the resource, or a default in the provider block that it uses (or GOOGLE_PROJECT,
          GOOGLE_REGION, GOOGLE_ZONE).
    examples:
      - log: |
          Error: Failed to retrieve project, pid: , err: project: required field is not set
      - log: |
          Error: Cannot determine zone: set in this resource, or set provider-level zone.
      - log: |
          Error: Unable to determine location: region/zone not configured in resource/provider config
      - log: |
          Error: region could not be identified, please add `region` in your resource or provider configuration block
      - log: |
          Error: zone must be non-empty - set in resource or at provider-level
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
examples:
  - log: |
      Error: project: required field is not set

        with example_thing.main,
        on main.tf line 1, in resource "example_thing" "main":
         1: resource "example_thing" "main" {
    cause: null
