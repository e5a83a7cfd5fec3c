format: 1
title: Glue rejected a job's capacity
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: capacity
    match:
      message: do not set Max Capacity if using Worker Type
    confidence: confirmed
    title: The job has both `max_capacity` and a worker type
    explanation: >-
      They are two ways to size it. Glue computes max_capacity, so an update can send it although you do not set it.
    fixes:
      - description: Remove max_capacity (null in a module). If you do not set it, upgrade the provider.
    examples:
      - log: |
          Error: updating Glue Job (etl): InvalidInputException: Please do not set Max Capacity if using Worker Type and Number of Workers.
references:
  - https://github.com/boto/boto3/issues/2644
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/glue_job
