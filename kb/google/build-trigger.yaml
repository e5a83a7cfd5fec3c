format: 1
title: A Cloud Build trigger was refused
unmarked: true
match:
  - message: Repository mapping does not exist
    google.framing: .+
  - message: Request contains an invalid argument
    resource_type: google_cloudbuild_trigger
causes:
  - id: logging
    match:
      message: if 'build\.service_account' is specified
      google.framing: .+
    confidence: confirmed
    title: A build with its own service account must say where its logs go
    explanation: It cannot use the default log bucket.
    fixes:
      - description: Set `logging = "CLOUD_LOGGING_ONLY"` in the build's `options`, or set `logs_bucket`.
    examples:
      - log: |
          Error: Error creating Trigger: googleapi: Error 400: generic::invalid_argument: if 'build.service_account' is specified, the build must either (a) specify 'build.logs_bucket' (b) use the CLOUD_LOGGING_ONLY logging option, or (c) use the NONE logging option
  - id: not-connected
    when:
      message: Repository mapping
    confidence: confirmed
    title: The repository is not connected to Cloud Build in this project and region
    explanation: >-
      A first-generation connection is made by hand, and one made in `global` does not serve a regional trigger.
    fixes:
      - description: >-
          Connect it in the console, in the trigger's `location`, or use google_cloudbuildv2_connection and
          google_cloudbuildv2_repository.
    references:
      - https://github.com/GoogleCloudPlatform/emblem/issues/815
    examples:
      - log: |
          Error: Error creating Trigger: googleapi: Error 400: Repository mapping does not exist. Please visit https://console.cloud.google.com/cloud-build/triggers/connect?project=481516234200 to connect a repository to your project
  - id: invalid
    confidence: possible
    title: The trigger probably lacks a `service_account`, or its location differs from its repository's
    explanation: >-
      Newer projects have no legacy Cloud Build account to fall back on, and the API does not say which argument is
      wrong.
    fixes:
      - description: >-
          Set `service_account` to projects/PROJECT/serviceAccounts/EMAIL and `location` to the connection's. A
          second-generation repository needs `repository_event_config`, not `github`.
    examples:
      - log: |
          Error: Error creating Trigger: googleapi: Error 400: Request contains an invalid argument.

            with google_cloudbuild_trigger.main,
            on main.tf line 1, in resource "google_cloudbuild_trigger" "main":
             1: resource "google_cloudbuild_trigger" "main" {
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudbuild_trigger
  - https://github.com/hashicorp/terraform-provider-google/issues/12913
  - https://github.com/hashicorp/terraform-provider-google/issues/24568
