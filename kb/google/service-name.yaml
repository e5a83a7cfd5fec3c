format: 1
title: An API cannot be enabled
unmarked: true
match:
  - message: Not found or permission denied for service|SERVICE_CONFIG_NOT_FOUND_OR_PERMISSION_DENIED
    google.framing: .+
  - message: to be a domain like serviceusage\.googleapis\.com
place:
  argument: service
causes:
  - id: terms
    match:
      message: terms of service \S+ .{0,120}must be accepted
      google.framing: .+
    confidence: likely
    title: The API's terms of service have not been accepted
    explanation: A person must do that once; a service account cannot.
    fixes:
      - description: Open the link in the message, or enable the API in the console, as a user. Then run again.
    examples:
      - log: |
          Error: Error enabling service: googleapi: Error 400: The terms of service 'maps' for maps-backend.googleapis.com must be accepted., failedPrecondition
  - id: renamed
    match:
      message: expected service to not match any of .{1,300}got (?P<retired>[\w.-]+)
    confidence: confirmed
    title: The provider no longer accepts the service `{retired}`
    explanation: >-
      It was renamed, or is enabled only along with another. bigquery-json.googleapis.com is now
      bigquery.googleapis.com.
    fixes:
      - description: Use the current name or drop it from the list, upgrading the module that names it.
    references:
      - https://github.com/terraform-google-modules/terraform-google-log-export/issues/39
    examples:
      - log: |
          Error: expected service to not match any of [source.googleapis.com bigquery-json.googleapis.com], got bigquery-json.googleapis.com
  - id: enablement
    match:
      message: The enablement process failed for service|encountered internal error.{0,200}with failed services
      google.framing: .+
    confidence: likely
    title: Google failed while enabling the API, as it can in a project created moments ago
    explanation: It is not about the name or your roles.
    fixes:
      - description: >-
          Run again after a few minutes. If the failure tainted a google_project, untaint it first, since its ID
          cannot be used twice.
    references:
      - https://github.com/terraform-google-modules/terraform-google-project-factory/issues/1037
    examples:
      - log: |
          Error: Error waiting for Enable Project "shop-dev" Services: [compute.googleapis.com]: Error code 10, message: [The enablement process failed for service 'compute.googleapis.com'.] with failed services [compute.googleapis.com]
  - id: unknown
    unless:
      message: enablement process|internal error|terms of service|to not match any
    confidence: likely
    title: The service name is misspelt, retired or private
    explanation: >-
      It must be the API's host name, such as sqladmin.googleapis.com. More roles help only for a private or
      allow-listed service.
    fixes:
      - description: Find the right name.
        commands:
          - gcloud services list --available
    examples:
      - log: |
          Error: failed to send enable services request: googleapi: Error 403: Not found or permission denied for service(s): cloudsqladmin.googleapis.com., forbidden
      - log: |
          Error: expected run to be a domain like serviceusage.googleapis.com
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_service
