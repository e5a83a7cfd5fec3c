format: 1
title: A log sink has no writer identity to grant a role to
match:
  - message:
      - Policy members must be of the form|invalid value (\S+ )?for member
      - roles/logging\.bucketWriter
causes:
  - id: empty
    when:
      message:
        - Policy members must be of the form|invalid value (\S+ )?for member
        - roles/logging\.bucketWriter
    confidence: likely
    title: The sink's `writer_identity` is empty
    explanation: A sink that writes to a log bucket of its own project needs no identity, and gets none.
    fixes:
      - description: Leave out this IAM member for such a sink; in a module, turn off its grant to the writer identity.
    examples:
      - log: |
          Error: Request `Create IAM Members roles/logging.bucketWriter  for project "shop"` returned error: Error applying IAM policy for project "shop": Error setting IAM policy for project "shop": googleapi: Error 400: Policy members must be of the form "<type>:<value>".
references:
  - https://github.com/terraform-google-modules/terraform-google-log-export/issues/116
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/logging_project_sink
