format: 1
title: The secret has no value yet
match:
  - message: can't find the specified secret value for staging label
  - message: 'Secrets Manager Secret Version \(\S+AWSCURRENT\): couldn''t find resource'
causes:
  - id: no-version
    confidence: likely
    title: The secret has no current value in this account and region
    explanation: >-
      aws_secretsmanager_secret creates only an empty container, so a data source can run before any version is stored.
      A wrong name can give the same answer.
    fixes:
      - description: >-
          Store a value first. If this configuration does that, refer to the aws_secretsmanager_secret_version resource
          instead of reading it back.
    references:
      - https://github.com/hashicorp/packer/pull/10196
    examples:
      - log: |
          Error: reading Secrets Manager Secret Version: ResourceNotFoundException: Secrets Manager can't find the specified secret value for staging label: AWSCURRENT
      - log: |
          Error: reading Secrets Manager Secret Version (shop/db|AWSCURRENT): couldn't find resource
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/data-sources/secretsmanager_secret_version
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/secretsmanager_secret_version
