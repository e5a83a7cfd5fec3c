format: 1
title: HCP Terraform refused the tfe provider
overrides:
  - backend/cloud-access
unmarked: true
match:
  message: '^(.{0,200}: )?(unauthorized|resource not found)$|required token could not be found|not found, or you are not authorized'
  provider: tfe
causes:
  - id: token
    confidence: likely
    title: The tfe provider's token is missing, or cannot manage this organization
    explanation: >-
      The API answers "not found" for what a token may not see. The token that a remote run gets by itself is too
      limited for this.
    fixes:
      - description: >-
          Set TFE_TOKEN to a user, team or organization token with those rights, and check `organization` and
          `hostname`.
    examples:
      - log: |
          Error: Error creating workspace shop for organization acme: resource not found

            with tfe_workspace.shop,
            on main.tf line 1, in resource "tfe_workspace" "shop":
references:
  - https://github.com/hashicorp/terraform-provider-tfe/issues/128
  - https://github.com/hashicorp/terraform-provider-tfe/issues/815
  - https://registry.terraform.io/providers/hashicorp/tfe/latest/docs
