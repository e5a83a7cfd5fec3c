format: 1
title: A folder, budget or access policy is refused
unmarked: true
match:
  - message: Error (creating|updating) Budget.{0,200}Request contains an invalid argument
    google.framing: .+
  - message: Request contains an invalid argument
    resource_type: google_billing_budget
    google.framing: .+
causes:
  - id: budget-role
    match:
      message: 'Error (creating|updating|reading) Budget.{0,200}Error 403: The caller does not have permission'
      google.framing: .+
    confidence: likely
    title: The caller may not manage budgets on the billing account
    explanation: Budgets belong to the billing account, so project roles and roles/billing.user are not enough.
    fixes:
      - description: >-
          Grant roles/billing.costsManager or roles/billing.admin on the billing account, and check billing_account.
    examples:
      - log: |
          Error: Error creating Budget: googleapi: Error 403: The caller does not have permission
  - id: folder-not-empty
    match:
      message: Folder is not empty|FOLDER_TO_DELETE_NON_EMPTY\w*|non-empty folder
      google.framing: .+
    confidence: likely
    title: The folder still holds projects or folders
    explanation: They may have been created outside this configuration.
    fixes:
      - description: >-
          List them and move them to another folder, then destroy again.
        commands:
          - gcloud projects list --filter=parent.id=FOLDER_ID
      - description: >-
          Delete them only if their owners no longer need them.
        safety: destructive
    examples:
      - log: |
          Error: googleapi: Error 400: Folder is not empty, failedPrecondition

            with google_folder.shop,
  - id: access-policy
    match:
      message: Policy already exists with parent organizations
      google.framing: .+
    confidence: likely
    title: The organisation already has its one unscoped access policy
    explanation: Further policies must be scoped to a folder or project.
    fixes:
      - description: Use or import the existing one, or set scopes.
        commands:
          - gcloud access-context-manager policies list --organization ORGANIZATION_ID
    examples:
      - log: |
          Error: googleapi: Error 409: Policy already exists with parent organizations/481516

            with google_access_context_manager_access_policy.shop,
  - id: budget
    when:
      message: Request contains an invalid argument
    confidence: possible
    title: The budget's currency, projects or account ID is not in the expected form
    explanation: >-
      currency_code must be the billing account's own currency, and projects are written as projects/PROJECT_NUMBER.
    fixes:
      - description: >-
          Remove currency_code or match the account's, use project numbers in budget_filter, and give billing_account
          as the bare ID.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/9375
    examples:
      - log: |
          Error: googleapi: Error 400: Request contains an invalid argument.

            with google_billing_budget.shop,
      - log: |
          Error: Error creating Budget: googleapi: Error 400: Request contains an invalid argument.
  - id: command-center
    match:
      message: Security Command Center Legacy has been permanently disabled
      google.framing: .+
    confidence: likely
    title: Security Command Center is not activated for the organisation
    explanation: Enabling its API is not enough, and nothing in your configuration is legacy.
    fixes:
      - description: >-
          Activate the Standard or Premium tier in the console, grant its service agent the roles that it asks for,
          and run again.
    references:
      - https://github.com/terraform-google-modules/terraform-example-foundation/issues/633
    examples:
      - log: |
          Error: Error creating NotificationConfig: googleapi: Error 400: Security Command Center Legacy has been permanently disabled as of June 7, 2021.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_folder
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/billing_budget
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/access_context_manager_access_policy
  - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/789
