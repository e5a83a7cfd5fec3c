format: 1
title: Redshift rejected a cluster's or workgroup's settings
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: nodes
    match:
      message: Number of nodes for cluster type multi-node must be
    confidence: confirmed
    title: '`cluster_type` and `number_of_nodes` disagree'
    explanation: >-
      multi-node needs two or more. An old provider also sends multi-node when it updates a single-node cluster.
    fixes:
      - description: >-
          Set cluster_type = "single-node" for one node, or raise number_of_nodes. If they already agree, upgrade the
          provider.
    references:
      - https://github.com/hashicorp/terraform/issues/12220
    examples:
      - log: |
          Error: modifying Redshift Cluster (dwh): InvalidParameterCombination: Number of nodes for cluster type multi-node must be greater than or equal to 2
  - id: one-change
    match:
      message: update multiple configurations at the same time for workgroup
    confidence: likely
    title: Redshift Serverless takes one kind of change in each update
    explanation: Older providers send several at once, config_parameter among them, even when it is unchanged.
    fixes:
      - description: Upgrade the provider, or change one setting in each apply.
    references:
      - https://github.com/aws/aws-cli/issues/7507
    examples:
      - log: |
          Error: updating Redshift Serverless Workgroup (dwh): ValidationException: Can't update multiple configurations at the same time for workgroup dwh.
  - id: password
    match:
      message: one of "manage_master_password" or "master_password" is required
    confidence: confirmed
    title: The cluster has no master password
    explanation: Only a restore from a snapshot can do without.
    fixes:
      - description: Set manage_master_password = true, or master_password.
    examples:
      - log: |
          Error: provider.aws: aws_redshift_cluster: dw: one of "manage_master_password" or "master_password" is required
  - id: relocation
    match:
      message: if `availability_zone_relocation_enabled` is not true
    confidence: confirmed
    title: The cluster's `availability_zone` differs from the one that it is in
    explanation: A cluster moves only with relocation turned on.
    fixes:
      - description: Put the present zone back, or set availability_zone_relocation_enabled = true.
    examples:
      - log: |
          Error: cannot change `availability_zone` if `availability_zone_relocation_enabled` is not true
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/redshift_cluster
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/redshiftserverless_workgroup
