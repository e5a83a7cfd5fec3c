format: 1
title: A workload identity pool does not exist
unmarked: true
match:
  message: Identity (Pool|namespace) does not exist
  google.framing: .+
causes:
  - id: gke
    when:
      message: svc\.id\.goog
    confidence: likely
    title: The project's GKE workload identity pool does not exist yet
    explanation: >-
      PROJECT.svc.id.goog is created with the first cluster that has Workload Identity, and a member written as
      a string does not wait for it.
    fixes:
      - description: >-
          Set `workload_identity_config` on the cluster, and add the cluster to this binding's `depends_on`.
    examples:
      - log: |
          Error: Error applying IAM policy for service account 'web': googleapi: Error 400: Identity Pool does not exist (shop-prod.svc.id.goog). Please check that you specified a valid resource name., badRequest
  - id: federated
    unless:
      message: svc\.id\.goog
    confidence: likely
    title: The member names a workload identity pool that does not exist
    explanation: The path takes the project number, not its ID, and ends at the pool, without the provider.
    fixes:
      - description: Build the member from the pool resource's `name` attribute.
    examples:
      - log: |
          Error: Error applying IAM policy for service account 'ci': googleapi: Error 400: Identity Pool does not exist (projects/shop-prod/locations/global/workloadIdentityPools/ci)., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account_iam
