format: 1
title: The Rancher provider polls for an environment that it cannot see
unmarked: true
match:
  - kind: stall
    resource_type: rancher_environment
    block_type: data
  - message: Error waiting for environment \S+ to be found
causes:
  - id: not-visible
    confidence: likely
    title: Rancher shows these API keys no environment with that name, and the provider keeps waiting for one
    explanation: >-
      It treats "not found" as "not ready yet". The name is wrong, or the keys cannot see it: environment keys, or
      account keys made before access control was changed.
    fixes:
      - description: >-
          Check the environment's name, then create new account API keys for a member of it and set access_key and
          secret_key.
    examples:
      - log: |
          Error: Error waiting for environment (staging) to be found: timeout while waiting for state to become 'active'
      - log: |
          data.rancher_environment.staging: Reading...
          data.rancher_environment.staging: Still reading... [29m50s elapsed]
          data.rancher_environment.staging: Still reading... [30m0s elapsed]
references:
  - https://github.com/hashicorp/terraform-provider-rancher/blob/master/rancher/data_source_rancher_environment.go
