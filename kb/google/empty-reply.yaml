format: 1
title: The provider cannot find the object in the API's reply
unmarked: true
causes:
  - id: left-parent
    match:
      message: Unable to update \w+ .{1,300} - not found in list
    confidence: likely
    title: The item is no longer in its parent's list
    explanation: >-
      It was removed or renamed since the plan, often by an inline block of the parent or by another resource that
      writes the same list.
    fixes:
      - description: >-
          Run the command again. Manage the list in one place, adding `ignore_changes` for it on the parent.
    examples:
      - log: |
          Error: Unable to update RouterNat "shop/europe-west1/edge/egress" - not found in list
  - id: mismatch
    match:
      message:
        any:
          - decoding response( from operation)?, could not find (nested )?object
          - response didn't contain critical fields
          - '`resource` not set in operation response'
          - CREATE was missing an expected field
    confidence: possible
    title: The provider could not recognise the object that it had just written
    explanation: >-
      It may well exist now. Google stores some values in another form or order than they were sent, and the provider
      then fails to match them.
    fixes:
      - description: >-
          Upgrade the provider, and write the values as the console shows them. Import what was created before you
          run again.
      - description: Or delete it, once you know that it is new and holds no data.
        safety: destructive
    examples:
      - log: |
          Error: Error decoding response from operation, could not find nested object

            with google_access_context_manager_service_perimeter_ingress_policy.shop,
references:
  - https://github.com/terraform-google-modules/terraform-google-vpc-service-controls/issues/197
