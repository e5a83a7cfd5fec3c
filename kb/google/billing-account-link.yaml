format: 1
title: A project cannot be linked to its billing account
unmarked: true
match:
  - message: missing permission on .{1,80}billing\.resourceAssociations\.create
  - message: Error setting billing account|failed to check permissions on billing account|Error reading billing account
    google.framing: .+
unless:
  message: has not been used in project|quota project|authentication scopes|Error (401|429|5\d\d)|oauth2|dial tcp
causes:
  - id: quota
    when:
      message: Precondition check failed|billing quota exceeded|QuotaFailure
    confidence: likely
    title: The billing account has reached its limit of linked projects
    explanation: New and self-service accounts allow only a few. A closed account fails in the same way.
    fixes:
      - description: >-
          Unlink unused projects or request a higher limit. The project itself was created, so untaint it before
          you run again.
    examples:
      - log: |
          Error: Error setting billing account "01A2B3-C4D5E6-F7A8B9" for project "projects/shop-dev": googleapi: Error 400: Precondition check failed., failedPrecondition
  - id: role
    unless:
      message: Precondition check failed|billing quota exceeded|QuotaFailure
    confidence: likely
    title: The caller lacks roles/billing.user on the billing account
    explanation: >-
      The role must be granted on the billing account itself; owning the project is not enough. A wrong account
      ID gives the same error.
    fixes:
      - description: Check the ID, then have a billing administrator grant the role.
        commands:
          - gcloud billing accounts add-iam-policy-binding ACCOUNT_ID --member=MEMBER --role=roles/billing.user
    examples:
      - log: |
          Error: failed pre-requisites: missing permission on "billingAccounts/01A2B3-C4D5E6-F7A8B9": billing.resourceAssociations.create
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project
  - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/423
  - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/28
