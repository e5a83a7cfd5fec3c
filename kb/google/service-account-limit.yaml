format: 1
title: Too many service accounts or keys
unmarked: true
match:
  message: Maximum number of (service accounts on project|keys on account) reached
  google.framing: .+
causes:
  - id: keys
    when:
      message: keys on account
    confidence: confirmed
    title: The service account already has its limit of 10 keys
    explanation: >-
      Waiting does not help, although the status is that of a rate limit. Runs that lose their state leave keys
      behind.
    fixes:
      - description: Delete keys that you have checked are no longer in use.
        commands:
          - gcloud iam service-accounts keys list --iam-account SERVICE_ACCOUNT_EMAIL --managed-by=user
        safety: destructive
    examples:
      - log: |
          Error: Error creating service account key: googleapi: Error 429: Maximum number of keys on account reached., rateLimitExceeded
  - id: accounts
    when:
      message: accounts on project
    confidence: confirmed
    title: The project has used up its quota of service accounts
    explanation: The default is 100. Waiting does not help, although the status is that of a rate limit.
    fixes:
      - description: Request an increase under IAM & Admin > Quotas, or look for accounts that nothing uses.
        commands:
          - gcloud iam service-accounts list --project {google.project|PROJECT}
    examples:
      - log: |
          Error: Error creating service account: googleapi: Error 429: Maximum number of service accounts on project reached., rateLimitExceeded
references:
  - https://github.com/kubeflow/pipelines/issues/1052
  - https://github.com/kubeflow/pipelines/issues/348
  - https://github.com/googlearchive/k8s-service-catalog/issues/228
