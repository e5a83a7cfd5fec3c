format: 1
title: An Eventarc trigger's permissions are not in place
unmarked: true
match:
  message: Permission denied while using the Eventarc Service Agent|eventarc\.events\.receiveEvent
  google.framing: .+
causes:
  - id: receiver
    when:
      message: receiveEvent
    confidence: likely
    title: The trigger's service account lacks roles/eventarc.eventReceiver
    explanation: The role is checked when the trigger is created, on the trigger's account and not the caller.
    fixes:
      - description: Grant it on the project, and add the grant to `depends_on`.
    examples:
      - log: |
          Error: Error creating Trigger: googleapi: Error 403: Permission "eventarc.events.receiveEvent" denied on "events@shop-prod.iam.gserviceaccount.com"
  - id: propagation
    unless:
      message: receiveEvent
    confidence: likely
    title: Eventarc's service agent is new, and its role has not propagated
    explanation: The agent is created on first use, so the first apply in a project often fails.
    fixes:
      - description: >-
          Wait a few minutes and run again. If it persists, grant roles/eventarc.serviceAgent to service-NUMBER@gcp-sa-eventarc.iam.gserviceaccount.com.
    examples:
      - log: |
          Error: Error creating function: googleapi: Error 400: Validation failed for trigger resize: Invalid resource state for "": Permission denied while using the Eventarc Service Agent.
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/25294
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions2_function
