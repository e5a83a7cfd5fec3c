format: 1
title: The Auth0 application may not use the Management API
causes:
  - id: scope
    match:
      - message: &scope 'Insufficient scope(, expected (any|all) of: (?P<scope>[\w:,]+))?'
        provider: auth0
      - message:
          - *scope
          - '403 Forbidden: Insufficient scope|auth0\.com'
    confidence: likely
    title: 'The provider''s Auth0 application lacks a Management API scope[[: {scope}]]'
    explanation: Each kind of object has its own read, create, update and delete scopes.
    fixes:
      - description: Grant it under Applications, APIs, Auth0 Management API, Machine to Machine Applications.
    examples:
      - log: |
          Error: 403 Forbidden: Insufficient scope, expected any of: read:roles
      - log: |
          Error: 403 Forbidden: Insufficient scope, expected any of: read:users,read:current_user

            with auth0_user.ops,
            on main.tf line 1, in resource "auth0_user" "ops":
  - id: application
    match:
      - message: &application access_denied|unauthorized_client|Service not enabled within domain
        provider: auth0
      - message:
          - *application
          - '403 Forbidden: Insufficient scope|auth0\.com'
    confidence: likely
    title: The client is not a machine-to-machine application authorized for this tenant's Management API
    explanation: With a custom domain, the audience must still be the tenant's own auth0.com address.
    fixes:
      - description: >-
          Check client_id and client_secret, authorize the application for the Management API, and set `domain` to the
          tenant's domain.
    examples:
      - log: |
          Error: oauth2: "access_denied" "Unauthorized"

            with auth0_client.web,
            on main.tf line 1, in resource "auth0_client" "web":
      - log: |
          Error: oauth2: "access_denied" "Service not enabled within domain: https://shop.eu.auth0.com/api/v2/"
references:
  - https://registry.terraform.io/providers/auth0/auth0/latest/docs/guides/quickstart
  - https://registry.terraform.io/providers/auth0/auth0/latest/docs
