format: 1
title: Impersonating a service account failed
unmarked: true
match:
  - message: iam\.serviceAccounts\.(getAccessToken|getOpenIdToken|implicitDelegation)
    google.framing: .+
  - message: 'impersonate: status code 40[34]|unable to impersonate|Gaia id not found'
    google.framing: .+
  - google.status: '403'
    resource_type: google_service_account_(access|id)_token
unless:
  message: has not been used in project|SERVICE_DISABLED|SCOPE_INSUFFICIENT|vpcServiceControls
capture:
  - serviceAccounts/(?P<account>[\w.-]{1,80}@[\w.-]+\.com)
place:
  block: provider
causes:
  - id: no-account
    when:
      message: Gaia id not found|status code 404
    confidence: likely
    title: The service account to impersonate does not exist
    explanation: The address is misspelt, or the account was deleted or is not created yet.
    fixes:
      - description: Correct `impersonate_service_account` or GOOGLE_IMPERSONATE_SERVICE_ACCOUNT.
    examples:
      - log: |
          Error: Get "https://compute.googleapis.com/compute/v1/projects/shop-prod": impersonate: status code 404: {"error": {"code": 404, "message": "Not found; Gaia id not found for email deploy@shop-prod.iam.gserviceaccount.com"}}
  - id: token-creator
    unless:
      message: Gaia id not found|status code 404
    confidence: likely
    title: The caller may not impersonate {account|the service account}
    explanation: >-
      It needs roles/iam.serviceAccountTokenCreator on that account, which Owner does not include. A federated CI
      identity needs roles/iam.workloadIdentityUser, for a principalSet that matches its repository exactly.
    fixes:
      - description: Grant the role, and allow a few minutes for it to take effect.
        commands:
          - gcloud iam service-accounts add-iam-policy-binding {account|SERVICE_ACCOUNT_EMAIL} --member=user:EMAIL --role=roles/iam.serviceAccountTokenCreator
    references:
      - https://github.com/terraform-google-modules/terraform-example-foundation/issues/646
      - https://github.com/google-github-actions/auth/issues/455
    examples:
      - log: |
          Error: Get "https://compute.googleapis.com/compute/v1/projects/shop-prod": impersonate: status code 403: {"error": {"code": 403, "message": "Permission 'iam.serviceAccounts.getAccessToken' denied on resource (or it may not exist)."}}
      - log: |
          Error: googleapi: Error 403: The caller does not have permission, forbidden

            with data.google_service_account_access_token.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
