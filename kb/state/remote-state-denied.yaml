format: 1
title: terraform_remote_state may not read the other state
overrides:
  - backend/s3-access-denied
  - backend/s3-credentials
  - backend/gcs
  - backend/cloud-access
  - backend/azurerm-storage
match:
  - resource_type: terraform_remote_state
    message: AccessDenied|Forbidden|(Error|StatusCode[=:]|status code:?) ?40[13]\b|no valid credential sources|unauthorized
  - message: 'error loading the remote state: .{0,200}(AccessDenied|Forbidden)'
unless:
  message: run is not authorized to read the state of the workspace
causes:
  - id: own-credentials
    confidence: likely
    title: The credentials that terraform_remote_state uses cannot read that state
    explanation: >-
      It signs in with its own `config` and the environment, and ignores both the provider block and this configuration's
      backend.
    fixes:
      - description: >-
          Put the right profile, role or credentials in its `config`, check the bucket and key, and grant read
          access to that state and its encryption key.
      - description: On HCP Terraform, share the state with this workspace in the settings of the other one.
    examples:
      - log: |
          Error: Error loading state error

            with data.terraform_remote_state.network,
            on main.tf line 1, in data "terraform_remote_state" "network":
             1: data "terraform_remote_state" "network" {

          error loading the remote state: AccessDenied: Access Denied
references:
  - https://opentofu.org/docs/language/state/remote-state-data/
