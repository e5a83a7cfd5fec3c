format: 1
title: The Azure login has expired or needs a second factor
unmarked: true
match:
  - message: AADSTS(70008|70008[24]|70043|50173|5013[23]|5007[2689]|50074|50158)\b
    kind: diagnostic
  - message: AADSTS(70008|70008[24]|70043|50173|5013[23]|5007[2689]|50074|50158)\b
    azure.sdk: .+
  - message:
      any:
        - ExpiredAuthenticationToken
        - access token expiry UTC time
        - Access token has expired
        - Lifetime validation failed, the token is expired
        - without authenticating through MFA
    azure.sdk: .+
place:
  block: provider
causes:
  - id: second-factor
    when:
      message: AADSTS(5007\d|50158)|through MFA
    confidence: likely
    title: The tenant demands multi-factor authentication, which this login has not done
    explanation: >-
      The provider cannot prompt for it. A plain `az login` may skip the second factor for a tenant that is not your
      home one.
    fixes:
      - description: Log in to that tenant by name. For automation, use a service principal instead of a user.
        commands:
          - az login --tenant TENANT_ID --scope https://graph.microsoft.com/.default
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: running Azure CLI: exit status 1: ERROR: AADSTS50076: Due to a configuration change made by your administrator, or because you moved to a new location, you must use multi-factor authentication to access '00000003-0000-0000-c000-000000000000'.
  - id: expired
    unless:
      message: AADSTS(5007\d|50158)|through MFA
    confidence: likely
    title: The Azure CLI's login has expired or was revoked
    explanation: >-
      Inactivity, a password change or a sign-in frequency policy ends it. `az account show` still works then, because
      it reads only a local file.
    fixes:
      - description: >-
          Log in again. If it expires during a long apply, use a service principal, whose tokens the provider renews.
        commands:
          - az logout
          - az login
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: running Azure CLI: exit status 1: ERROR: AADSTS700082: The refresh token has expired due to inactivity.
      - log: |
          Error: Future#WaitForCompletion: the number of retries has been exceeded: StatusCode=401 -- Original Error: Code="ExpiredAuthenticationToken" Message="The access token expiry UTC time '1/2/2024 10:00:00 AM' is earlier than current UTC time '1/2/2024 10:05:00 AM'."
references:
  - https://learn.microsoft.com/entra/identity-platform/reference-error-codes
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/azure_cli
