format: 1
title: Cloud Functions or Cloud Run rejected a request without saying why
unmarked: true
causes:
  - id: source
    match:
      message: Failed to retrieve function source code
      google.framing: .+
    confidence: likely
    title: Cloud Functions could not read the function's source
    explanation: >-
      Its service agent fetches it. In a new project that agent's role takes a few minutes to work; a wrong object
      name, or a bucket or repository in another project, fails every time.
    fixes:
      - description: Run again, or put a time_sleep after the API is enabled.
      - description: >-
          Refer to the bucket object's `name`, and let service-NUMBER@gcf-admin-robot.iam.gserviceaccount.com read the
          source.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/6132
    examples:
      - log: |
          Error: Error waiting for Creating CloudFunctions Function: Error code 3, message: Failed to retrieve function source code
  - id: unexplained
    match:
      message: 'Error 400: The request has errors, badRequest'
      google.framing: .+
    confidence: possible
    title: A field of the function or Cloud Run service is invalid, and this provider release hides which
    explanation: >-
      On a function, usual faults are the `resource` of event_trigger, the source URL, a missing runtime or region,
      and a reserved environment variable. On Cloud Run, they are the service's or revision's name.
    fixes:
      - description: >-
          Read fieldViolations in the reply with TF_LOG=DEBUG, or upgrade the provider, which prints them.
    references:
      - https://github.com/hashicorp/terraform/issues/17522
    examples:
      - log: |
          Error: googleapi: Error 400: The request has errors, badRequest

            with google_cloudfunctions_function.hook,
            on main.tf line 1, in resource "google_cloudfunctions_function" "hook":
             1: resource "google_cloudfunctions_function" "hook" {
references:
  - https://github.com/terraform-google-modules/terraform-google-event-function/issues/64
  - https://github.com/hashicorp/terraform-provider-google/pull/6491
