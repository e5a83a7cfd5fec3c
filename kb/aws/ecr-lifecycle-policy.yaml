format: 1
title: ECR rejected a lifecycle or repository policy
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: ecr-policy
    match:
      message: Lifecycle policy validation failure
    confidence: likely
    title: The ECR lifecycle policy breaks a rule
    explanation: >-
      Priorities must be unique, "tagged" needs a prefix or pattern list, an "any" rule comes last, and counts are
      numbers.
    fixes:
      - description: Correct the rule, and build the policy with jsonencode().
    examples:
      - log: |
          Error: creating ECR Lifecycle Policy (app): InvalidParameterException: Invalid parameter at 'LifecyclePolicyText' failed to satisfy constraint: 'Lifecycle policy validation failure: Rule priorities must be unique'
  - id: repository-policy
    match:
      message: Invalid repository policy provided
    confidence: likely
    title: The repository policy names a principal that does not exist, or has a Resource
    explanation: >-
      ECR checks each account and role, and a new role takes some seconds to appear. The policy applies to its own
      repository only.
    fixes:
      - description: Remove `resources` from its statements and check each principal. If a role is new, run again.
    references:
      - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecr_repository_policy
    examples:
      - log: |
          Error: putting ECR Repository Policy (app): InvalidParameterException: Invalid parameter at 'PolicyText' failed to satisfy constraint: 'Invalid repository policy provided'
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecr_lifecycle_policy
