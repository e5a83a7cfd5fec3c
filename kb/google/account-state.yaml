format: 1
title: A project or account is not in a usable state
unmarked: true
causes:
  - id: account-disabled
    match:
      message: Service account \S+ is disabled
      google.framing: .+
    confidence: likely
    title: The service account that this resource runs as is disabled
    explanation: It is often the Compute Engine default account, which the project factory module disables.
    fixes:
      - description: Set service_account to an account of your own, or enable this one.
        commands:
          - gcloud iam service-accounts enable EMAIL
    examples:
      - log: |
          Error: googleapi: Error 400: Service account "481516-compute@developer.gserviceaccount.com" is disabled., badRequest

            with google_container_cluster.shop,
  - id: enable-service
    match:
      message: should enable service:(?P<api>[\w.]+) before generating a service account
      google.framing: .+
    confidence: likely
    title: '{api|The API} is not enabled in the project, or only just'
    explanation: >-
      Its service agent cannot be created until it is. In a Shared VPC the host project needs it too.
    fixes:
      - description: >-
          Enable it with google_project_service and depend on that. If it is enabled, wait a few minutes.
    examples:
      - log: |
          Error: googleapi: Error 400: Failed precondition when calling the ServiceConsumerManager: Consumer 481516 should enable service:container.googleapis.com before generating a service account.

            with google_container_cluster.shop,
  - id: keys
    match:
      message: Precondition check failed
      resource_type: google_service_account_key
      google.framing: .+
    unless:
      message: 'Error (deleting|reading)'
    confidence: likely
    title: The service account has its ten keys, or may not have keys
    explanation: >-
      Keys that earlier runs left behind count. An organisation policy against key creation gives the same status.
    fixes:
      - description: >-
          List its keys, or use impersonation or workload identity instead.
        commands:
          - gcloud iam service-accounts keys list --iam-account EMAIL --managed-by user
      - description: >-
          Delete a key only once you know that nothing signs in with it.
        safety: destructive
    examples:
      - log: |
          Error: googleapi: Error 400: Precondition check failed., failedPrecondition

            with google_service_account_key.shop,
  - id: project-name
    match:
      message: field \[(project_id|display_name|name)\] has issue
      google.framing: .+
    confidence: likely
    title: The project's ID or name is not valid
    explanation: >-
      An ID has 6 to 30 lower-case letters, digits and hyphens, without words such as google. A name has 4 to 30
      characters and no underscores.
    fixes:
      - description: Correct project_id or name, leaving room for any random suffix.
    examples:
      - log: |
          Error: googleapi: Error 400: field [display_name] has issue [project display name contains invalid characters], badRequest

            with google_project.shop,
  - id: basic-role
    match:
      message: Conditions can't be set on (primitive|basic) roles
      google.framing: .+
    confidence: likely
    title: Owner, Editor and Viewer cannot have an IAM condition
    explanation: Only predefined and custom roles can.
    fixes:
      - description: Grant a narrower role, or remove the condition block.
    examples:
      - log: |
          Error: googleapi: Error 400: Conditions can't be set on primitive roles., badRequest

            with google_project_iam_member.shop,
  - id: members
    match:
      message: number of members in the policy .{0,20}(is larger than|exceeds) the maximum
      google.framing: .+
    confidence: likely
    title: The IAM policy has reached its limit of members
    explanation: A member counts once for each role, and deleted accounts count too.
    fixes:
      - description: Remove stale bindings, and grant roles to groups or on individual resources.
    examples:
      - log: |
          Error: googleapi: Error 400: The number of members in the policy (1,501) is larger than the maximum allowed size 1,500.

            with google_project_iam_member.shop,
  - id: organization
    match:
      message: Project must belong to an organization
      google.framing: .+
    confidence: likely
    title: This resource needs a project that belongs to an organisation
    explanation: The API creates only internal OAuth brands.
    fixes:
      - description: Move the project into one, or set up the consent screen in the console.
    examples:
      - log: |
          Error: googleapi: Error 400: Project must belong to an organization.

            with google_iap_brand.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account_key
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_iam
