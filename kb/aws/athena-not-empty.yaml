format: 1
title: An Athena workgroup is not empty
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: workgroup
    match:
      message: WorkGroup \S+ is not empty
    confidence: confirmed
    title: The workgroup still holds saved queries or query history
    explanation: force_destroy is read from the state, so it has to be applied before the destroy.
    fixes:
      - description: If those can go, set force_destroy = true, apply that, and destroy again.
        safety: destructive
    examples:
      - log: |
          Error: deleting Athena WorkGroup (reports): InvalidRequestException: WorkGroup reports is not empty
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/athena_workgroup
  - https://github.com/hashicorp/terraform-provider-aws/issues/10085
