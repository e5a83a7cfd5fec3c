format: 1
title: A Cloud Function failed to build or load
unmarked: true
match:
  message:
    - Build failed(:| with status)|Function failed on loading user code|Function deployment failed due to a health check
    - function|cloud-build|error code
  google.framing: .+
causes:
  - id: app-engine
    match:
      message: 'AppVersion.{0,120}Cloud build \S+ status: FAILURE'
      google.framing: .+
    confidence: possible
    title: Cloud Build could not build the App Engine version
    explanation: >-
      The source does not build for this `runtime`, or the build's service account cannot read the staging bucket.
    fixes:
      - description: >-
          Read that build's log, and mend the source or grant the account roles/cloudbuild.builds.builder.
    examples:
      - log: |
          Error: Error waiting to create StandardAppVersion: Error waiting for Creating StandardAppVersion: Error code 9, message: Cloud build 7c1e status: FAILURE
  - id: account
    when:
      message:
        any:
          - missing permission on the build service account
          - Access to bucket \S+ denied
          - does not have \S+ access
          - Permission \S+ denied
          - Unable to retrieve the repository
    confidence: likely
    title: The service account that builds the function lacks permissions
    explanation: >-
      Newer projects build as the default compute account, which organisations often leave without roles.
    fixes:
      - description: >-
          Grant it roles/cloudbuild.builds.builder, or set `build_config.service_account` to an account that has
          it, and wait a minute.
    examples:
      - log: |
          Error: Error waiting to create function: Error waiting for Creating function: Error code 3, message: Build failed with status: FAILURE. Could not build the function due to a missing permission on the build service account.
  - id: source
    unless:
      message:
        any:
          - missing permission on the build service account
          - Access to bucket \S+ denied
          - does not have \S+ access
          - Permission \S+ denied
          - Unable to retrieve the repository
          - AppVersion
    confidence: likely
    title: The function's source code does not build or load
    explanation: >-
      The entry file and its manifest (main.py and requirements.txt, or index.js and package.json) must be at the root
      of the zip. `entry_point` must name a function there, and dependencies must suit `runtime`.
    fixes:
      - description: >-
          Read the build or function log, and mend the source. Put the archive's hash in the object's name so that the
          change is deployed.
    examples:
      - log: |
          Error: Error waiting for Creating CloudFunctions Function: Error code 3, message: Build failed: function.js does not exist
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloudfunctions2_function
  - https://github.com/terraform-google-modules/terraform-example-foundation/issues/1269
  - https://github.com/hashicorp/terraform-provider-google/issues/14456
