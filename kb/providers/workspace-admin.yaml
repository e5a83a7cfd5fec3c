format: 1
title: Google Workspace refused the impersonated user
unmarked: true
causes:
  - id: not-admin
    match:
      message: Not Authorized to access this resource/api
      provider: googleworkspace|gsuite
    confidence: likely
    title: The provider is not acting as a Workspace administrator
    explanation: Google Cloud IAM roles do not count in the Admin API.
    fixes:
      - description: >-
          Set impersonated_user_email to a user with the admin role needed, give the service account domain-wide
          delegation for oauth_scopes, and check customer_id.
    examples:
      - log: |
          Error: googleapi: Error 403: Not Authorized to access this resource/api, forbidden

            with googleworkspace_user.dana,
            on main.tf line 1, in resource "googleworkspace_user" "dana":
references:
  - https://registry.terraform.io/providers/hashicorp/googleworkspace/latest/docs
  - https://github.com/hashicorp/terraform-provider-googleworkspace/issues/406
  - https://github.com/DeviaVir/terraform-provider-gsuite/issues/168
