format: 1
title: The access token lacks an OAuth scope
unmarked: true
match:
  message:
    any:
      - insufficient authentication scopes
      - ACCESS_TOKEN_SCOPE_INSUFFICIENT
      - Provided scope\(s\) are not authorized
      - 'Error 403: Insufficient Permission\b'
  google.framing: .+
place:
  block: provider
causes:
  - id: drive
    match:
      message: Drive credentials
      google.framing: .+
    confidence: likely
    title: The credentials cannot read the Google Sheet behind this table
    explanation: The default scopes leave out Drive, and the file must also be shared with the caller.
    fixes:
      - description: >-
          Add https://www.googleapis.com/auth/drive to the provider's `scopes` (for a user, to `gcloud auth application-default
          login --scopes`), and share the file.
    examples:
      - log: |
          Error: googleapi: Error 403: Access Denied: BigQuery BigQuery: Permission denied while getting Drive credentials., accessDenied
  - id: narrow
    unless:
      message: Drive credentials
    confidence: likely
    title: The token's OAuth scopes do not cover this API, whatever its IAM roles
    explanation: >-
      On a Compute Engine VM or GKE node the machine's access scopes cap the token, and the default ones leave
      out most APIs.
    fixes:
      - description: Use other credentials.
      - description: >-
          Or stop the VM and give it the cloud-platform scope. Every program on it can then use all the roles of its
          service account.
        commands:
          - gcloud compute instances set-service-account VM --service-account=EMAIL --scopes=cloud-platform
        safety: destructive
      - description: >-
          Elsewhere, add the API's scope to the provider's `scopes` or to `gcloud auth application-default login
          --scopes`.
    examples:
      - log: |
          Error: Error creating Network: googleapi: Error 403: Request had insufficient authentication scopes.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
