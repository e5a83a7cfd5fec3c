format: 1
title: A pool provider needs an attribute condition
unmarked: true
match:
  message: attribute condition must reference one of the provider's claims
  google.framing: .+
place:
  argument: attribute_condition
causes:
  - id: missing
    confidence: confirmed
    title: The pool provider needs an `attribute_condition` on the token's claims
    explanation: >-
      Shared issuers such as GitHub and GitLab sign tokens for everybody, so Google requires a condition that narrows
      them to yours. If you have one, it must read `assertion.CLAIM` or an attribute that `attribute_mapping` defines.
    fixes:
      - description: Add one that names your organisation or repository.
        hcl: |
          attribute_condition = "assertion.repository_owner == 'YOUR_ORG'"
    examples:
      - log: |
          Error: Error creating WorkloadIdentityPoolProvider: googleapi: Error 400: The attribute condition must reference one of the provider's claims.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool_provider
  - https://github.com/chainguard-dev/terraform-infra-common/pull/672
