format: 1
title: An EMR cluster terminated while it was starting
match:
  - message:
      - EMR
      - 'subnet configuration was invalid: No route to any external sources'
  - message:
      - EMR
      - BOOTSTRAP_FAILURE
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: default-roles
    match:
      message: 'EMR service role \S+ is invalid|Invalid InstanceProfile: EMR_'
    confidence: likely
    title: The EMR service role or instance profile does not exist, or EMR cannot assume it
    explanation: EMR_DefaultRole and EMR_EC2_DefaultRole are not in a new account until something creates them.
    fixes:
      - description: >-
          Run `aws emr create-default-roles`, or set service_role to a role of your own that trusts
          elasticmapreduce.amazonaws.com.
    examples:
      - log: |
          Error: waiting for EMR Cluster (j-2AB3CD4EF5GH6) create: unexpected state 'TERMINATING', wanted target 'RUNNING, WAITING'. last error: VALIDATION_ERROR: EMR service role arn:aws:iam::111122223333:role/EMR_DefaultRole is invalid
  - id: no-route
    when:
      message:
        - EMR
        - 'subnet configuration was invalid: No route to any external sources'
    confidence: likely
    title: The cluster's subnet has no route out of the VPC
    explanation: The route is missing, or the cluster started before its route table was associated.
    fixes:
      - description: >-
          Give the subnet a route to a NAT or internet gateway, and make the cluster depend on the
          aws_route_table_association.
    examples:
      - log: |
          Error: Error waiting for EMR Cluster state to be "WAITING" or "RUNNING": EMR Cluster is terminating. VALIDATION_ERROR: The subnet configuration was invalid: No route to any external sources detected in Route Table for Subnet: subnet-0a1b2c3d for VPC: vpc-0a1b2c3d
  - id: bootstrap
    when:
      message:
        - EMR
        - BOOTSTRAP_FAILURE
    confidence: likely
    title: A bootstrap action could not be downloaded, or failed
    explanation: >-
      The instance profile must be able to read the script from S3, and the script must exist by then and exit with 0.
    fixes:
      - description: >-
          Check the path, and make the cluster depend on the uploaded object. The script's stderr is under log_uri, in
          node/INSTANCE/bootstrap-actions.
    examples:
      - log: |
          Error waiting for EMR Cluster state to be "WAITING" or "RUNNING": TERMINATING: BOOTSTRAP_FAILURE: Master instance (i-0a1b2c3d) failed attempting to download bootstrap action 1 file from S3
references:
  - https://github.com/johnny-chivers/hands-on-aws-certified-data-engineer-associate-DEA-C01-Practice/issues/4
  - https://github.com/josephmachado/beginner_de_project/issues/28
  - https://github.com/hashicorp/terraform/pull/15117
