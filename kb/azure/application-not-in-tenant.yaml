format: 1
title: Entra ID does not know the client or the tenant
unmarked: true
match:
  - message: AADSTS(700016|70001|7000229|90002|900023|900021|700038|90013)\b
    kind: diagnostic
  - message: AADSTS(700016|70001|7000229|90002|900023|900021|700038|90013)\b
    azure.sdk: .+
capture:
  - identifier '(?P<client>[0-9a-f-]{36})' was not found
place:
  block: provider
causes:
  - id: tenant
    when:
      azure.aadsts: 90002|900023|900021
    confidence: likely
    title: The tenant ID is not that of an Entra ID tenant in this cloud
    explanation: >-
      It is often the subscription ID, an unexpanded pipeline variable, or a value with quotes around it. A Government
      or China tenant also needs `environment` set.
    fixes:
      - description: Put this value in ARM_TENANT_ID or tenant_id.
        commands:
          - az account show --query tenantId -o tsv
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS90002: Tenant '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' not found. Check to make sure you have the correct tenant ID and are signing into the correct cloud."}
  - id: client
    unless:
      azure.aadsts: 90002|900023|900021
    confidence: likely
    title: The tenant has no application with the client ID[[ {client}]]
    explanation: >-
      client_id must be the application (client) ID, not an object ID or the secret's ID. Otherwise tenant_id names
      another tenant, or the app was deleted or has no service principal there.
    fixes:
      - description: Look the app up in that tenant, and correct ARM_CLIENT_ID or ARM_TENANT_ID.
        commands:
          - az ad sp show --id {client|CLIENT_ID} --query appId
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS700016: Application with identifier '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' was not found in the directory 'Shop'. This can happen if the application has not been installed by the administrator of the tenant."}
        says:
          - --id 9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34
references:
  - https://learn.microsoft.com/entra/identity-platform/reference-error-codes
