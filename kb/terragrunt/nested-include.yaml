format: 1
title: An included file has an include of its own
unmarked: true
match:
  - message: Only one level of includes is allowed
  - message: \.hcl, which itself includes
causes:
  - id: cache-copy
    when:
      message: \.terragrunt-cache
    confidence: likely
    title: A copy of terragrunt.hcl inside .terragrunt-cache was taken for a unit
    explanation: From there, find_in_parent_folders() reaches the unit's own file, which has an include too.
    fixes:
      - description: >-
          Upgrade Terragrunt, name the root file root.hcl, and include it by that name.
      - description: Delete the .terragrunt-cache folders, after saving any local state file that is in them.
        safety: destructive
    examples:
      - log: |
          10:15:02.310 ERROR  /live/app/.terragrunt-cache/a1/b2/terragrunt.hcl includes /live/app/terragrunt.hcl, which itself includes /live/terragrunt.hcl. Only one level of includes is allowed.
  - id: nested
    unless:
      message: \.terragrunt-cache
    confidence: confirmed
    title: The included file includes another, and Terragrunt allows one level
    explanation: >-
      find_in_parent_folders() stops at the nearest match, so a unit inside another unit, or a terragrunt.hcl halfway
      up, is included in place of the root.
    fixes:
      - description: >-
          Give the unit one labelled `include` block for each file, and remove `include` from those files. Name the
          root root.hcl and include it by that name.
    examples:
      - log: |
          10:15:02.310 ERROR  /live/app/db/terragrunt.hcl includes /live/app/terragrunt.hcl, which itself includes /live/terragrunt.hcl. Only one level of includes is allowed.
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://docs.terragrunt.com/migrate/migrating-from-root-terragrunt-hcl/
