format: 1
title: An ID is not in the form that the provider expects
unmarked: true
causes:
  - id: form
    match:
      message: Invalid \w+ id format, expecting (?P<form>`[^`]+`)
    confidence: likely
    title: The value is a bare name or is empty, where a full ID belongs
    explanation: The provider expects a form such as {form|the one in the message}.
    fixes:
      - description: Pass the other resource's id attribute, not its name.
    examples:
      - log: |
          Error: Invalid KeyRing id format, expecting `{projectId}/{locationId}/{keyRingName}` or `{locationId}/{keyRingName}.`
  - id: project-number
    match:
      message: Error importing project \S+ please use project_id
    confidence: confirmed
    title: A project is imported by its ID, not its number
    explanation: The provider refuses an all-digit ID.
    fixes:
      - description: Import it again with the project ID.
    examples:
      - log: |
          Error: Error importing project "481516", please use project_id
  - id: shape
    match:
      message:
        any:
          - name is expected to have shape
          - is not in the expected format
          - Could not extract \w+ from
          - could not be parsed from
          - nable to parse .{0,40}\b(id|constraint)\b
          - Failed to parse .{1,60} id\b
          - does not fit naming for
          - import did not match the regex
          - invalid self_link
          - require URL or zone/name
          - Invalid .{0,30}name format
      provider: google(-beta)?
    confidence: likely
    title: An ID does not have the parts that this resource expects
    explanation: >-
      On an import it is the ID that you gave. Otherwise a reference is a short name where a full one belongs, or the
      reverse.
    fixes:
      - description: >-
          Use the form in the message or in the Import section of the resource's page, and pass other resources by
          their `id`.
    examples:
      - log: |
          Error: unable to parse logging sink id "audit"

            with google_logging_project_sink.shop,
  - id: reference
    match:
      message:
        any:
          - Invalid field format\. Got
          - String is not a valid link
          - cannot determine self_link for
          - does not fit (the format|any of the expected formats)
          - is not a valid name field value
          - was not a self link
      provider: google(-beta)?
    unless:
      message: required field is not set|Cannot determine (region|zone)
    confidence: likely
    title: A reference to another resource is empty, or is not in the form that the provider expects
    explanation: >-
      Arguments differ in whether they take a short name, an `id` (projects/…) or a `self_link`. A data source that
      found nothing gives an empty one.
    fixes:
      - description: Pass the other resource's `id` or `self_link`, and check that no part of it is empty.
    examples:
      - log: |
          Error: Invalid field format. Got 'shop/core', expected format 'projects/{project}/global/networks/{name}'

            with google_compute_instance.shop,
  - id: list-null
    match:
      message: 'Invalid value for (?P<list>\w+): nil$'
      provider: google(-beta)?
    confidence: likely
    title: '`{list}` holds an empty string or null'
    explanation: The provider expands each item to a link. A module's default of "" wrapped in a list does this.
    fixes:
      - description: Drop empty items with compact(), or leave the argument out.
    examples:
      - log: |
          Error: Invalid value for ssl_certificates: nil

            with google_compute_target_https_proxy.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/kms_crypto_key
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project
