format: 1
title: The release name is not valid
match:
  - message: invalid release name, must match regex|release name \S+ exceeds max length
  - message: release name is invalid|invalid release name
    provider: helm
causes:
  - id: invalid
    confidence: confirmed
    title: The release's `name` breaks Helm's naming rules
    explanation: >-
      It takes at most 53 lower-case letters, digits, hyphens and dots, and starts and ends with a letter or
      digit.
    fixes:
      - description: >-
          Shorten or correct it, for example with lower(replace(NAME, "_", "-")).
    examples:
      - log: |
          Error: release name "Shop_Web": invalid release name, must match regex ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$ and the length must not be longer than 53

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
      - log: |
          Error: release name is invalid: Shop_Web

            with helm_release.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
