format: 1
title: The backend could not be read
rank: fallback
match:
  - message: Failed to get existing workspaces
  - message: 'Error (loading|refreshing) state:'
  - message: 'Failed to load state:'
  - message: Error configuring the backend "
  - message: error configuring S3 Backend
unless:
  message: error\(?s?\)? occurred
place:
  block: backend
causes:
  - id: settings-or-credentials
    confidence: possible
    title: The state backend could not be read with its settings and credentials
    explanation: >-
      The backend signs in by itself, without the provider block, and uses the settings that the last init saved
      in .terraform.
    fixes:
      - description: Check the backend's location and credentials, then save the settings afresh.
        commands:
          - '{tool} init -reconfigure'
    examples:
      - log: |
          Error: Failed to get existing workspaces: http: read on closed response body
      - log: |
          Error: error loading state: Failed to get state: GET
      - log: |
          Error: Failed to load state: Failed to get state: GET
      - log: |
          Error: Error configuring the backend "s3": RequestError
      - log: |
          Error: error configuring S3 Backend: error validating provider credentials
references:
  - https://opentofu.org/docs/language/settings/backends/configuration/
