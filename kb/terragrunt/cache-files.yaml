format: 1
title: Terragrunt cannot read or write its cache folder
rank: family
match:
  - summary: '^(open|mkdir|remove|unlinkat|lstat|stat|chdir|symlink|rename) \S*\.terragrunt-cache\S*: (permission
      denied|file exists|directory not empty|Access is denied)'
    tool: terragrunt
causes:
  - id: stale
    confidence: likely
    title: .terragrunt-cache is stale, in use, or owned by another user
    explanation: A run under sudo or in a container, an interrupted download, or two runs at once leave it so.
    fixes:
      - description: >-
          Delete the unit's .terragrunt-cache and run again, as one user. Save any local state that is inside it
          first.
        safety: destructive
    examples:
      - log: |
          [terragrunt] 2019/03/04 10:00:00 open /srv/app/.terragrunt-cache/x/.terragrunt-source-manifest: permission denied
          [terragrunt] 2019/03/04 10:00:00 Unable to determine underlying exit code, so Terragrunt will exit with error code 1
references:
  - https://docs.terragrunt.com/features/units/terragrunt-cache/
