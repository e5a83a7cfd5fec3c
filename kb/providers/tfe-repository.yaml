format: 1
title: HCP Terraform cannot see the repository
overrides:
  - providers/tfe-access
causes:
  - id: connection
    match:
      message: Repository doesn.t exist or isn.t accessible
    confidence: likely
    title: The VCS connection cannot reach the repository in vcs_repo
    explanation: The connection is revoked, its account or app lacks access, or the repository is not created yet.
    fixes:
      - description: >-
          Check `identifier` (OWNER/NAME) and oauth_token_id or github_app_installation_id, and reconnect the VCS
          provider.
    examples:
      - log: |
          Error: Error creating workspace app for organization acme: invalid attribute

          Repository doesn't exist or isn't accessible

            with tfe_workspace.app,
            on main.tf line 1, in resource "tfe_workspace" "app":
references:
  - https://registry.terraform.io/providers/hashicorp/tfe/latest/docs/resources/workspace
  - https://github.com/hashicorp/terraform-provider-tfe/issues/158
  - https://github.com/hashicorp/terraform-provider-tfe/issues/854
