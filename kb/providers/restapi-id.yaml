format: 1
title: restapi_object cannot find the new object's ID
unmarked: true
causes:
  - id: id-attribute
    match:
      message: object ID is not set, but \W?may\W? have been created
    confidence: likely
    title: The API's reply holds no ID where the provider looks for it
    explanation: It reads the key `id` of a JSON reply. The call itself probably succeeded.
    fixes:
      - description: >-
          Set id_attribute to the ID's path, with slashes (data/0/id), or set object_id yourself. Import the object
          that was created.
      - description: Or delete that object, once you know that it is new and holds no data.
        safety: destructive
    examples:
      - log: |
          Error: internal validation failed; object ID is not set, but *may* have been created; this should never happen

            with restapi_object.site,
            on main.tf line 1, in resource "restapi_object" "site":
  - id: reply-unread
    match:
      message: client is not configured to read the object from a POST
    confidence: likely
    title: The provider has no ID for the new object, and is not set to read it from the reply
    explanation: By default it looks for the ID only in `data`.
    fixes:
      - description: >-
          Set create_returns_object = true in the provider block, with id_attribute if the key is not `id`. If the
          reply has no ID, set object_id.
    examples:
      - log: |
          Error: provided object does not have an id set and the client is not configured to read the object from a POST or PUT response

            with restapi_object.main,
            on main.tf line 1, in resource "restapi_object" "main":
references:
  - https://registry.terraform.io/providers/Mastercard/restapi/latest/docs
  - https://github.com/Mastercard/terraform-provider-restapi/issues/220
  - https://github.com/Mastercard/terraform-provider-restapi/issues/158
