format: 1
title: A provider's API refused the call
rank: fallback
overrides:
  - providers/api-invalid-request
match:
  - api.status: '403'
  - message:
      any:
        - insufficient[ _](permissions?|privileges?|scopes?)
        - (do|does) not have (the )?(required |sufficient )?(permission|access)
        - not authorized to
        - code = PermissionDenied
        - requires [\w ]{0,20}admin\w* (privileges|rights|role|access)
        - (do|does) not have admin\w* (privileges|rights)
        - authorization_required
        - (do|does) not have enough (permission|privilege)
        - user not granted
  - message: \bforbidden\b|access (is )?denied|Code=UnauthorizedOperation|(^|error:\s)permission denied
    provider: (?!local|archive|external|null).+
unless:
  message:
    any:
      - Failed to (query available|install provider|download module|get existing workspaces|(load|save|persist) state)
      - state lock
      - (local|remote)-exec
      - Error running command
      - ^Request failed with status code \d
      - quota|rate limit
      - NOT_AUTHENTICATED
      - \b(open|mkdir|remove|rename) \S+ access is denied
  azure.sdk: .+
causes:
  - id: no-permission
    confidence: possible
    title: The {provider|provider's} credentials lack permission for {resource_type|this call}
    explanation: >-
      The token's role or scopes do not cover it, or it belongs to another account or project. If every call fails,
      suspect the token itself or an IP allow list; some APIs also answer so for features outside your plan.
    fixes:
      - description: Check whose token this run uses, and grant it read and write access to this kind of object.
      - description: >-
          If it has that access, check the provider's URL, account and IDs, and that the feature is enabled for the
          account. If this began with an upgrade, pin the previous release.
    examples:
      - log: |
          Error: 403 Forbidden

            with confluentcloud_environment.main,
            on main.tf line 1, in resource "confluentcloud_environment" "main":
      - log: |
          Error: cannot create token: the principal used by Databricks (client ID 0a1b) is not authorized to create a token in this workspace.
references:
  - https://github.com/confluentinc/terraform-provider-confluentcloud/issues/24
