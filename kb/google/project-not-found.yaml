format: 1
title: The project ID is wrong
overrides:
  - google/api-disabled
unmarked: true
match:
  message:
    any:
      - The resource 'projects/[^/' ]+' was not found
      - Unknown project id
      - Failed to find project
      - Project \S+ (was )?not found
      - CONSUMER_INVALID
      - Permission denied on resource project
      - Project \S+ has been deleted
      - Invalid project (ID|number)
      - 'Invalid value for project:'
      - Requested project not found
      - project \S+ is (scheduled|pending) for deletion
  google.framing: .+
causes:
  - id: firebase-not-added
    when:
      message: Firebase project \S+ (was )?not found
    confidence: likely
    title: Firebase has not been added to the project yet
    explanation: Apps and other Firebase resources need google_firebase_project, and a plain project ID does not wait for it.
    fixes:
      - description: Declare google_firebase_project, and take `project` from it or name it in depends_on.
    references:
      - https://github.com/GoogleCloudPlatform/cloud-hackathons/pull/97
    examples:
      - log: |
          Error: Error creating AndroidApp: googleapi: Error 404: Firebase project my-shop not found.
  - id: wrong-id
    confidence: likely
    title: The project[[ `{google.project}`]] does not exist, or these credentials cannot see it
    explanation: >-
      `project` takes the project ID, not the display name, a `projects/` path or a tutorial's placeholder. A deleted
      project gives the same answer.
    fixes:
      - description: Find the ID, and set it on the provider or the resource.
        commands:
          - gcloud projects list
    references:
      - https://github.com/hashicorp/terraform/issues/5465
    examples:
      - log: |
          Error: Error creating Network: googleapi: Error 404: The resource 'projects/my-shop' was not found, notFound
      - log: |
          Error: Error creating Address: googleapi: Error 400: Invalid value for project: MyShop, invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/getting_started
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project
