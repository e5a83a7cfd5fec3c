format: 1
title: Two backend settings contradict each other
overrides:
  - azure/managed-identity
match:
  - message: The parameters "(?P<first>[^"]+)" and "(?P<second>[^"]+)" cannot be configured together
  - message: mismatch between supplied (?P<what>OIDC token|Client ID|Client Secret|Tenant ID) and
causes:
  - id: old-and-new
    when:
      message: The parameters "([^"]+)" and "([^"]+)" cannot be configured together
    confidence: likely
    title: The backend has both `{first}` and `{second}`
    explanation: >-
      One is the older form of the other. It may come from -backend-config or a wrapper rather than from the block.
    fixes:
      - description: Keep the newer form only.
        commands:
          - '{tool} init -reconfigure'
    examples:
      - log: |
          Error: Conflicting Parameters

          The parameters "endpoints.s3" and "endpoint" cannot be configured together.
  - id: two-keys
    match:
      message:
        any:
          - Cannot have both kms_key_id and sse_customer_key
          - Only one of .?kms_key_id.{0,40}sse_customer_key
          - can't set both encryption_key and kms_encryption_key
    confidence: confirmed
    title: The backend is given both a KMS key and a customer key
    explanation: >-
      One of them may come from AWS_SSE_CUSTOMER_KEY, GOOGLE_ENCRYPTION_KEY or GOOGLE_KMS_ENCRYPTION_KEY.
    fixes:
      - description: Keep the one that encrypted the existing state.
    examples:
      - log: |
          Error: can't set both encryption_key and kms_encryption_key
  - id: file-and-value
    when:
      message: mismatch between supplied (OIDC token|Client ID|Client Secret|Tenant ID) and
    confidence: confirmed
    title: Azure sign-in is given two different values for the {what}
    explanation: >-
      One is set directly or in an ARM_ variable. The other comes from a file, or from AKS workload identity.
    fixes:
      - description: >-
          Unset the one that is left over. Inside AKS, either drop the ARM_ values or turn off use_aks_workload_identity.
    examples:
      - log: |
          Error: mismatch between supplied Client ID and that provided by AKS Workload Identity - please remove, ensure they match, or disable use_aks_workload_identity
references:
  - https://developer.hashicorp.com/terraform/language/backend/s3
  - https://developer.hashicorp.com/terraform/language/backend/gcs
  - https://developer.hashicorp.com/terraform/language/backend/azurerm
