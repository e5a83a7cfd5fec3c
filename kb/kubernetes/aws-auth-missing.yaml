format: 1
title: The aws-auth ConfigMap does not exist
unmarked: true
match:
  - message: configmaps? \\?"aws-auth\\?" (does not exist|not found)
    kind: diagnostic
  - message: The configmap \\?"aws-auth\\?" does not exist
    kind: unmarked
causes:
  - id: not-created
    confidence: likely
    title: The aws-auth ConfigMap has not been created, or the provider is not talking to this cluster
    explanation: >-
      EKS creates it only with a managed node group or Fargate profile, and the data resource only patches an existing
      one. A provider with no host or credentials gives the same message.
    fixes:
      - description: >-
          Check the kubernetes provider's host and exec. With self-managed nodes only, create it
          (create_aws_auth_configmap = true in the EKS module before v20), or use access entries.
    examples:
      - log: |
          Error: The configmap "aws-auth" does not exist
      - log: |
          The configmap "aws-auth" does not exist
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/config_map_v1_data
