format: 1
title: An include names a file that does not exist
unmarked: true
match:
  - message: 'Include configuration not found: (?P<path>\S+)'
  - message: include configuration in \S+ must specify a 'path'
causes:
  - id: path
    confidence: likely
    title: 'The `include` block does not lead to a file[[: {path}]]'
    explanation: A relative `path` starts at the unit's folder, so it breaks when a unit moves up or down.
    fixes:
      - description: Correct it, or use `path = find_in_parent_folders("root.hcl")`.
      - description: >-
          If that file exists, check `config_path` in its `dependency` blocks and the files that it reads: some releases
          report any missing path inside an included file this way.
    examples:
      - log: |
          10:15:02.310 ERROR  Include configuration not found: /live/base.hcl (referenced from: /live/app/terragrunt.hcl)
references:
  - https://docs.terragrunt.com/features/units/includes/
