format: 1
title: The provider waits for a token secret that is no longer made
unmarked: true
match:
  message: Waiting for default secret of|Unable to find any service accounts tokens which could have been the default one
causes:
  - id: no-automatic-secret
    confidence: likely
    title: Kubernetes 1.24 and later create no token secret for a service account
    explanation: Kubernetes providers before 2.13 wait for one.
    fixes:
      - description: >-
          Upgrade the provider. If you need a lasting token, create a kubernetes_secret_v1 of type
          kubernetes.io/service-account-token.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Waiting for default secret of "shop/deployer" to appear
references:
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1724
  - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
