format: 1
title: The plan would destroy a protected resource
unmarked: true
match:
  - message: Instance cannot be destroyed
  - message: has (lifecycle\.)?prevent_destroy set
capture:
  - 'Resource (?:instance )?(?P<resource>\S+) has '
causes:
  - id: protected
    confidence: confirmed
    title: The plan would destroy or replace {resource|a resource}, which has prevent_destroy
    explanation: >-
      Unless you ran destroy, an argument that forces replacement changed, its count or for_each key went away,
      or it is tainted. The setting stops the whole plan; it does not skip the resource.
    fixes:
      - description: >-
          Look for "forces replacement" in the plan, and revert that change or list it in ignore_changes. For a
          changed key, add a moved block.
      - description: If it really should go, back up its data and set prevent_destroy = false.
        safety: destructive
      - description: To keep the object and stop managing it, remove it from the configuration and the state.
        commands:
          - '{tool} state rm {resource|ADDRESS}'
        safety: destructive
      - description: To destroy the other resources and keep this one, name them with -target.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/3874
    examples:
      - log: |
          Error: Instance cannot be destroyed

          Resource aws_s3_bucket.audit has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
        says:
          - aws_s3_bucket.audit
references:
  - https://opentofu.org/docs/language/resources/behavior/
