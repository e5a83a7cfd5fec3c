format: 1
title: Secrets Manager refuses a value, rotation or deletion
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: empty
    match:
      message: must provide either SecretString or SecretBinary
    confidence: likely
    title: The secret's value is empty or null
    explanation: Secrets Manager stores no empty value, and a variable behind this one is probably unset.
    fixes:
      - description: Set secret_string, or create the version only when there is a value.
    examples:
      - log: |
          Error: putting Secrets Manager Secret (db) value: InvalidRequestException: You must provide either SecretString or SecretBinary. status code: 400, request id: 5b0e7c1d
  - id: replicas
    match:
      message: that still has replica regions
    confidence: confirmed
    title: The secret still has replicas in other regions
    explanation: They must go first, and may have been added outside this state.
    fixes:
      - description: If nothing reads them, remove them and run again.
        commands:
          - aws secretsmanager remove-regions-from-replication --secret-id {aws.name|SECRET} --remove-replica-regions REGION
        safety: destructive
    examples:
      - log: |
          Error: deleting Secrets Manager Secret (db): InvalidParameterException: You can't delete secret db that still has replica regions [us-west-2] status code: 400, request id: 5b0e7c1d
  - id: unfinished
    match:
      message: previous rotation isn.t complete
    confidence: likely
    title: An earlier rotation failed or is still running
    explanation: Its version keeps the AWSPENDING label until the function finishes.
    fixes:
      - description: >-
          Read the rotation function's log and mend it (often it cannot reach Secrets Manager or the database), then
          run again.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/35023
    examples:
      - log: |
          Error: creating Secrets Manager Secret Rotation (db): InvalidRequestException: A previous rotation isn't complete. That rotation will be reattempted. status code: 400, request id: 5b0e7c1d
  - id: no-function
    match:
      message: No Lambda rotation function ARN is associated
    confidence: confirmed
    title: The rotation has no `rotation_lambda_arn`
    explanation: Only secrets that a service such as RDS manages rotate without one.
    fixes:
      - description: Set it to the rotation function's ARN.
    examples:
      - log: |
          Error: creating Secrets Manager Secret Rotation (db): InvalidRequestException: No Lambda rotation function ARN is associated with this secret. status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/secretsmanager_secret
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/secretsmanager_secret_version
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/secretsmanager_secret_rotation
