format: 1
title: The Keycloak provider does not fit the server
overrides:
  - providers/keycloak-access
unmarked: true
causes:
  - id: base-path
    match:
      message: 'initial login to Keycloak: (invalid character ''<''|.{0,200}\w//realms/)'
    confidence: likely
    title: url and base_path do not lead to Keycloak's API
    explanation: >-
      Since provider 4.0 base_path is empty by default, while older servers live under /auth. Recent servers also
      refuse a double slash.
    fixes:
      - description: Set base_path = "/auth" for a legacy server, and remove any trailing slash from `url`.
    examples:
      - log: |
          Error: error initializing keycloak provider

          failed to perform initial login to Keycloak: invalid character '<' looking for beginning of value
  - id: hidden-version
    match:
      message: 'initial login to Keycloak: Malformed version'
    confidence: likely
    title: Keycloak does not show its version to this account
    explanation: From 26.4 only privileged accounts see it.
    fixes:
      - description: >-
          Upgrade the provider and set keycloak_version in its block, or sign in as an administrator of the master
          realm.
    examples:
      - log: |
          Error: error initializing keycloak provider

          failed to perform initial login to Keycloak: Malformed version:
references:
  - https://github.com/keycloak/terraform-provider-keycloak/issues/779
  - https://github.com/keycloak/terraform-provider-keycloak/issues/1507
  - https://github.com/crossplane-contrib/provider-keycloak/issues/406
