format: 1
title: The caller may not act as a service account
unmarked: true
match:
  message:
    any:
      - iam\.serviceAccounts\.actAs
      - does not have access to service account
      - (permission|authorized) to act as
      - role on (the )?service account.{0,100}serviceAccountUser
      - iam\.serviceAccountUser role
  google.framing: .+
capture:
  - service ?accounts?[ /]['"]?(?P<account>[\w.-]{1,80}@[\w.-]+\.com)
causes:
  - id: missing-role
    confidence: likely
    title: The caller needs roles/iam.serviceAccountUser on {account|the resource's service account}
    explanation: >-
      Attaching a service account to a resource needs iam.serviceAccounts.actAs on that account; with none set,
      it is the default compute account. A misspelt or deleted account gets the same error.
    fixes:
      - description: Check the address, then grant the role to the identity that runs {tool}.
        commands:
          - gcloud iam service-accounts add-iam-policy-binding {account|SERVICE_ACCOUNT_EMAIL} --member=MEMBER --role=roles/iam.serviceAccountUser
    examples:
      - log: |
          Error: Error creating Service: googleapi: Error 403: Permission 'iam.serviceaccounts.actAs' denied on service account web@shop-prod.iam.gserviceaccount.com (or it may not exist).
        says:
          - add-iam-policy-binding web@shop-prod
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account_iam
