format: 1
title: A Batch compute environment cannot be replaced
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: queue
    match:
      message: Cannot delete, found existing JobQueue relationship
    confidence: likely
    title: A job queue still uses the compute environment
    explanation: The change replaces the environment, and Terraform deletes the old one before it updates the queue.
    fixes:
      - description: Give it a name prefix instead of a fixed name, and lifecycle create_before_destroy = true.
      - description: >-
          If it already has both, run again: Batch is slow to notice that the queue has moved. A queue outside this
          state must be detached by hand.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/2044
      - https://github.com/hashicorp/terraform-provider-aws/issues/46925
    examples:
      - log: |
          Error: deleting Batch Compute Environment (jobs): ClientException: Cannot delete, found existing JobQueue relationship.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/batch_compute_environment
