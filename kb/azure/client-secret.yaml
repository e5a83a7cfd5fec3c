format: 1
title: The service principal's secret or certificate was refused
unmarked: true
match:
  - message: AADSTS(7000215|7000222|7000216|7000218|50012|700027)\b
    kind: diagnostic
  - message: AADSTS(7000215|7000222|7000216|7000218|50012|700027)\b
    azure.sdk: .+
place:
  block: provider
causes:
  - id: expired
    when:
      azure.aadsts: '7000222'
    confidence: confirmed
    title: The service principal's client secret has expired
    explanation: Secrets last two years at most, and nothing renews the copy that your pipeline holds.
    fixes:
      - description: >-
          Create a new one, and store its value in ARM_CLIENT_SECRET or the service connection. Without --append, the
          app's other secrets are deleted.
        commands:
          - az ad app credential reset --id CLIENT_ID --append
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS7000222: The provided client secret keys for app '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' are expired."}
  - id: certificate
    when:
      azure.aadsts: '700027'
    confidence: likely
    title: The certificate or assertion is not one that the app registration trusts
    explanation: The certificate has expired, was never uploaded, or belongs to another app than ARM_CLIENT_ID.
    fixes:
      - description: Compare its thumbprint with the app's, and upload the public part if it is missing.
        commands:
          - az ad app credential list --id CLIENT_ID --cert
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS700027: The certificate with identifier used to sign the client assertion is not registered on application."}
  - id: wrong-value
    unless:
      azure.aadsts: '700027'
    confidence: likely
    title: The client secret is wrong or empty
    explanation: >-
      The usual slip is to copy the secret's ID instead of its value, which is shown only once. It may also belong to
      another app, have been rotated, or have been mangled by shell quoting.
    fixes:
      - description: >-
          Put the secret's value in ARM_CLIENT_SECRET. If you no longer have it, create another and allow it a minute
          to take effect.
        commands:
          - az ad app credential reset --id CLIENT_ID --append
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS7000215: Invalid client secret provided. Ensure the secret being sent in the request is the client secret value, not the client secret ID, for a secret added to app '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34'."}
references:
  - https://learn.microsoft.com/entra/identity-platform/reference-error-codes
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/service_principal_client_secret
examples:
  - log: |
      ERROR: AADSTS7000215: Invalid client secret provided. Ensure the secret being sent in the request is the client secret value, not the client secret ID.
    cause: null
