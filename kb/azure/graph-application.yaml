format: 1
title: Entra ID refuses an application's roles or settings
unmarked: true
causes:
  - id: no-reference
    match:
      message: Not a valid reference update
      azure.sdk: .+
    confidence: possible
    title: The principal or the resource of this assignment is not a service principal that Entra ID knows yet
    explanation: >-
      A new one takes a while to replicate. Otherwise an application's object ID or client ID stands where a service
      principal's object ID belongs.
    fixes:
      - description: >-
          Pass azuread_service_principal.NAME.object_id as resource_object_id and principal_object_id, and run
          again.
    examples:
      - log: |
          Error: Could not create app role assignment

            with azuread_app_role_assignment.main,
            on main.tf line 12, in resource "azuread_app_role_assignment" "main":
            12: resource "azuread_app_role_assignment" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: Not a valid reference update.
  - id: credential-lifetime
    match:
      message: Credential lifetime exceeds the max value
      azure.sdk: .+
    confidence: confirmed
    title: A tenant policy limits how long an application's secret or certificate may last
    explanation: Without end_date, a password is asked to last two years.
    fixes:
      - description: >-
          Set end_date within the limit, for example from a time_rotating resource, or use a federated credential.
    examples:
      - log: |
          Error: Adding password for application

            with azuread_application_password.main,
            on main.tf line 12, in resource "azuread_application_password" "main":
            12: resource "azuread_application_password" "main" {

          unexpected status 400 (400 Bad Request) with error: CredentialInvalidLifetimeAsPerAppPolicy: Credential lifetime exceeds the max value allowed as per assigned policy.
  - id: identifier-uris
    match:
      message: Property identifierUris value is required
      azure.sdk: .+
    confidence: likely
    title: The application needs `identifier_uris`
    explanation: The old Azure AD Graph API asked for one on applications open to other tenants.
    fixes:
      - description: Set identifier_uris, or upgrade the azuread provider and the module.
    examples:
      - log: |
          Error: graphrbac.ApplicationsClient#Create: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Request_BadRequest" Message="Property identifierUris value is required but is empty or missing."
  - id: enabled-role
    match:
      message: CannotDeleteOrUpdateEnabledEntitlement
      azure.sdk: .+
    confidence: likely
    title: An app role or scope must be disabled before it is changed or removed
    explanation: The plan removes one, perhaps because its id changed or another resource manages it.
    fixes:
      - description: >-
          Apply with enabled = false first. Keep ids stable, and ignore changes to roles and scopes that separate
          resources manage.
    examples:
      - log: |
          Error: Could not update application: unexpected status 400 with OData error: CannotDeleteOrUpdateEnabledEntitlement: Permission (scope or role) cannot be deleted or updated unless disabled first.
  - id: unknown-role
    match:
      message: Permission being assigned was not found on application
      azure.sdk: .+
    confidence: likely
    title: app_role_id is not a role of the resource application
    explanation: >-
      It may be a delegated scope's ID, or resource_object_id may name the wrong service principal.
    fixes:
      - description: >-
          Take it from app_role_ids of that service principal, or use 00000000-0000-0000-0000-000000000000 for default
          access.
    examples:
      - log: |
          Error: Could not create app role assignment: unexpected status 400 with OData error: Request_BadRequest: Permission being assigned was not found on application
references:
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/application
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/app_role_assignment
  - https://github.com/innovationnorway/terraform-azuread-service-principal/issues/7
