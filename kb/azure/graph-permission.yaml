format: 1
title: Microsoft Graph refused the call
unmarked: true
match:
  - message: Authorization_RequestDenied|Insufficient privileges to complete the operation
    azure.sdk: .+
  - message: Authorization_RequestDenied
    kind: diagnostic
  - message: 'required scopes are missing in the token|UnAuthorized: User is not authorized to perform the operation'
    azure.sdk: .+
causes:
  - id: licence
    match:
      message: AadPremiumLicenseRequired|RequestFromNonPremiumTenant
      azure.sdk: .+
    confidence: confirmed
    title: The tenant lacks the Entra ID licence that this feature needs
    explanation: >-
      More permissions will not help. Privileged Identity Management and access packages need P2 or Governance.
    fixes:
      - description: >-
          Add the licence that the message names, or leave the feature out; a plain role assignment needs none.
    examples:
      - log: |
          Error: unexpected status 400 (400 Bad Request) with error: AadPremiumLicenseRequired: The tenant needs to have Microsoft Entra ID P2 or Microsoft Entra ID Governance license.
  - id: backing-application
    when:
      message: backing application of the service principal
    confidence: likely
    title: The service principal's client ID is not that of an application which the caller owns here
    explanation: >-
      Graph says this when given the application's object ID, when the application has not replicated yet, or when the
      caller has only Application.ReadWrite.OwnedBy and is not an owner.
    fixes:
      - description: >-
          Pass the application's client_id (application_id in older releases), list the caller in its owners, and
          run again.
    examples:
      - log: |
          Error: Could not create service principal

          ServicePrincipalsClient.BaseClient.Post(): unexpected status 403 with OData error: Authorization_RequestDenied: When using this permission, the backing application of the service principal being created must in the local tenant
  - id: missing
    unless:
      message: backing application of the service principal
    confidence: likely
    title: The caller lacks a Microsoft Graph permission or Entra ID role for this
    explanation: >-
      Azure roles such as Owner do not apply to the directory. A service principal needs application (not delegated)
      permissions with admin consent, such as Application.ReadWrite.All, Group.ReadWrite.All, or Directory.Read.All
      for lookups.
    fixes:
      - description: >-
          Grant what the API Permissions section of the resource's documentation lists, with admin consent. A user
          needs a directory role, such as Application Administrator.
    references:
      - https://github.com/hashicorp/terraform-provider-azuread/issues/1687
    examples:
      - log: |
          Error: Could not create application

          ApplicationsClient.BaseClient.Post(): unexpected status 403 with OData error: Authorization_RequestDenied: Insufficient privileges to complete the operation.
      - log: |
          Error: Could not create conditional access policy

          unexpected status 403 (403 Forbidden) with error: AccessDenied: You cannot perform the requested operation, required scopes are missing in the token.
references:
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/guides/service_principal_configuration
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/application
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/group
  - https://github.com/hashicorp/terraform-provider-azuread/issues/992
