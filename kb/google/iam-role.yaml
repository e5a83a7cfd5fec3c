format: 1
title: A role cannot be granted here
unmarked: true
match:
  message:
    any:
      - Role \(?(?P<role>[^\s()]+)\)? (is not supported for this resource|does not exist in the resource's hierarchy)
      - The role name must be in the form
  google.framing: .+
place:
  argument: role
causes:
  - id: custom
    when:
      message: hierarchy|must be in the form
    confidence: likely
    title: The role[[ `{role}`]] is not a full name that exists above this resource
    explanation: >-
      A custom role is projects/PROJECT/roles/ID or organizations/ORG/roles/ID, and can be granted only within
      that project or organisation. Predefined ones start with roles/.
    fixes:
      - description: >-
          Use the custom role's `name` attribute, and define it on the organisation if several projects need it.
    examples:
      - log: |
          Error: Error applying IAM policy for project "shop-prod": googleapi: Error 400: Role (projects/shop-dev/roles/deployer) does not exist in the resource's hierarchy., badRequest
  - id: service-account
    when:
      message: IAM policy for service account
    unless:
      message: hierarchy|must be in the form
    confidence: likely
    title: '`{role}` cannot be granted on a service account'
    explanation: >-
      google_service_account_iam_* says who may use the account. It does not give the account access to anything.
    fixes:
      - description: >-
          Grant the role with google_project_iam_member, with the account as `member = "serviceAccount:EMAIL"`.
    examples:
      - log: |
          Error: Error setting IAM policy for service account 'projects/shop-prod/serviceAccounts/ci@shop-prod.iam.gserviceaccount.com': googleapi: Error 400: Role roles/storage.admin is not supported for this resource., badRequest
  - id: level
    unless:
      message: hierarchy|must be in the form|IAM policy for service account
    confidence: likely
    title: '`{role}` is misspelt, or cannot be granted on this kind of resource'
    explanation: >-
      Role names are case-sensitive, and some, such as billing and Shared VPC roles, exist only on an organisation,
      folder or billing account. A custom role needs its full projects/…/roles/… name.
    fixes:
      - description: Check that the role exists, then grant it at a level that supports it.
        commands:
          - gcloud iam roles describe {role}
    examples:
      - log: |
          Error: Error applying IAM policy for project "shop-prod": googleapi: Error 400: Role roles/logging.logwriter is not supported for this resource., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_iam
  - https://github.com/hashicorp/terraform/issues/25623
  - https://github.com/hashicorp/terraform-provider-google/issues/7281
