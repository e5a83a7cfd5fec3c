format: 1
title: The metadata server gave no token
unmarked: true
match:
  - message: 'oauth2/google: (invalid token JSON|incomplete token received) from metadata'
  - message: 'metadata: GCE metadata \S{1,200}token\S{0,200} not defined'
    kind: diagnostic
place:
  block: provider
causes:
  - id: no-token
    confidence: likely
    title: The machine's metadata server has no Google token to give
    explanation: >-
      With no other credentials the provider asks it. In Cloud Shell the session is not authorised or has lapsed;
      on a VM or pod, no service account is attached.
    fixes:
      - description: Restart Cloud Shell and authorise it, attach a service account, or sign in explicitly.
        commands:
          - gcloud auth application-default login
    examples:
      - log: |
          Error: Get "https://compute.googleapis.com/compute/v1/projects/shop-prod/zones?alt=json": oauth2/google: invalid token JSON from metadata: EOF
      - log: |
          Error: oauth2: cannot fetch token: metadata: GCE metadata "instance/service-accounts/default/token" not defined
references:
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1629
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
