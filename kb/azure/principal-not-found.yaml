format: 1
title: The role's principal is unknown
unmarked: true
match:
  message: \bPrincipalNotFound|Principal \S{1,40} does not exist in the directory
  azure.sdk: .+
place:
  argument: principal_id
causes:
  - id: wrong-kind
    match:
      message: InvalidPrincipalId|PrincipalTypeNotSupported|UnmatchedPrincipalType
      azure.sdk: .+
    confidence: likely
    title: principal_id is not the object ID of the right kind of principal
    explanation: >-
      It must be a bare GUID of a user, security group or service principal, and agree with principal_type. An app
      registration cannot hold roles, and from azuread 3.0 `.id` is a path.
    fixes:
      - description: >-
          Use azuread_service_principal.NAME.object_id, a group's or user's object_id, or an identity's principal_id.
    examples:
      - log: |
          Error: unexpected status 400 (400 Bad Request) with error: PrincipalTypeNotSupported: Principals of type Application cannot validly be used in role assignments.
  - id: unknown
    unless:
      message: InvalidPrincipalId|PrincipalTypeNotSupported|UnmatchedPrincipalType
    confidence: likely
    title: principal_id is not an object ID in this tenant, or has not replicated yet
    explanation: >-
      A client (application) ID is the usual mistake. A principal created moments ago can also take a minute to become
      visible.
    fixes:
      - description: Use the service principal's object_id or the identity's principal_id.
      - description: >-
          For a new principal, set principal_type = "ServicePrincipal" or skip_service_principal_aad_check = true, and
          run again.
    examples:
      - log: |
          Error: authorization.RoleAssignmentsClient#Create: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="PrincipalNotFound" Message="Principal 9d4b7e123c584f0ab6e172a5c8d90f34 does not exist in the directory 5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa."
references:
  - https://learn.microsoft.com/azure/role-based-access-control/troubleshooting
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/role_assignment
