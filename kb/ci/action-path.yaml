format: 1
title: A path given to a Terraform action does not exist
match:
  summary: '^Path does not exist: "(?P<path>[^"]+)"$'
unless:
  resource_type: .+
causes:
  - id: input
    confidence: likely
    title: The action cannot find {path} in the checked-out repository
    explanation: >-
      In the dflook actions, `path` names the root module's folder, not a plan file. `var_file` and
      `backend_config_file` are checked too.
    fixes:
      - description: Check out the repository first, and write each path from its top folder.
    examples:
      - log: |
          Error: Path does not exist: "envs/staging"
references:
  - https://github.com/dflook/terraform-github-actions/issues/86
  - https://github.com/dflook/terraform-github-actions/blob/main/image/actions.sh
