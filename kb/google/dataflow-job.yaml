format: 1
title: A Dataflow job failed to start
unmarked: true
causes:
  - id: failed
    match:
      message: (terminated|failed) with state \W{0,2}JOB_STATE_FAILED
    confidence: possible
    title: The Dataflow job failed as it started
    explanation: >-
      The reason is only in the job's log. Usual ones are a wrong template parameter, a worker account without
      roles/dataflow.worker or bucket access, and a subnet without Private Google Access.
    fixes:
      - description: Read the job's log in the console, correct that, and run again.
    examples:
      - log: |
          Error: Error waiting for job to be running: the job with ID "2024-05-01_1" has terminated with state "JOB_STATE_FAILED" instead of expected state "JOB_STATE_RUNNING"
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataflow_job
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataflow_flex_template_job
