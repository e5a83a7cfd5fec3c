format: 1
title: Entra ID refused the sign-in
rank: family
unmarked: true
match:
  - message: AADSTS\d+
    azure.sdk: .+
  - message: AADSTS\d+
    kind: diagnostic
place:
  block: provider
causes:
  - id: conditional-access
    when:
      azure.aadsts: 5300[0-3]|53000\d|53003\d|530084|50005
    confidence: confirmed
    title: A Conditional Access or security defaults policy blocks this sign-in
    explanation: >-
      The credentials are right, but the device, location or sign-in flow is not allowed. The tenant's sign-in log
      names the policy.
    fixes:
      - description: >-
          Sign in from a managed device or allowed network, without device-code login; WSL and containers often do not
          count as the host. Or use a service principal or managed identity.
    references:
      - https://github.com/Azure/azure-cli/issues/31700
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: running Azure CLI: exit status 1: ERROR: AADSTS53003: Access has been blocked by Conditional Access policies. The access policy does not allow token issuance.
  - id: unknown-audience
    when:
      azure.aadsts: 500011|50001|900382|90038
    confidence: likely
    title: The token was asked for an API that this tenant or cloud does not have
    explanation: >-
      Usually `environment` (ARM_ENVIRONMENT) or the Azure CLI's cloud is not the one that the tenant lives in.
    fixes:
      - description: 'Make both name the tenant''s cloud: public, usgovernment or china.'
        commands:
          - az cloud show --query name
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS500011: The resource principal named https://management.usgovcloudapi.net was not found in the tenant named Shop."}
  - id: refused
    unless:
      azure.aadsts: 500011|50001|900382|90038
    confidence: possible
    title: Entra ID refused the provider's sign-in with AADSTS{azure.aadsts}
    explanation: >-
      The fault is in the identity or its credentials, not in the resources. ARM_* variables win over an Azure CLI
      login, so a stale one can be the cause.
    fixes:
      - description: >-
          Look the number up at https://login.microsoftonline.com/error?code={azure.aadsts}, and check the client ID,
          tenant ID and credential in use.
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: clientCredentialsToken: received HTTP status 401 with response: {"error":"invalid_client","error_description":"AADSTS7000112: Application '9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34'(shop-ci) is disabled."}
references:
  - https://learn.microsoft.com/entra/identity-platform/reference-error-codes
