format: 1
title: Firebase cannot be added to the project
unmarked: true
match:
  message: 'Error 403: The caller does not have permission'
  resource_type: google_firebase_project
causes:
  - id: terms
    confidence: possible
    title: The caller has not accepted Firebase's terms, or lacks roles/firebase.admin
    explanation: >-
      Even an Owner gets this answer until the terms have been accepted, which only the console can do.
    fixes:
      - description: >-
          Open the Firebase console once with that account and accept them, enable firebase.googleapis.com, and
          set `user_project_override = true` on the provider.
    examples:
      - log: |
          Error: Error creating Project: googleapi: Error 403: The caller does not have permission

            with google_firebase_project.main,
            on main.tf line 1, in resource "google_firebase_project" "main":
             1: resource "google_firebase_project" "main" {
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/firebase_project
  - https://github.com/GoogleCloudPlatform/terraform-dynamic-python-webapp/issues/400
