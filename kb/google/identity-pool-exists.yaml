format: 1
title: A workload identity pool's ID is taken
unmarked: true
match:
  message: 'creating WorkloadIdentityPool(Provider)?: googleapi: Error 409'
  google.framing: .+
causes:
  - id: soft-deleted
    confidence: likely
    title: The pool or provider already exists, probably as a deleted one
    explanation: A deleted one keeps its ID for 30 days and is hidden from lists.
    fixes:
      - description: Use a new ID, or undelete it and import it.
        commands:
          - gcloud iam workload-identity-pools list --location=global --show-deleted
          - gcloud iam workload-identity-pools undelete POOL --location=global
    examples:
      - log: |
          Error: Error creating WorkloadIdentityPool: googleapi: Error 409: Requested entity already exists
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool
