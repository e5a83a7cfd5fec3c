format: 1
title: An include names a file that does not exist
overrides:
  - terragrunt/path-missing
unmarked: true
match:
  - message: 'Include configuration not found: (?P<path>\S+)'
  - message: include configuration in \S+ must specify a 'path'
  - summary: '^(stat|CreateFile) \S+: (no such file or directory|The system cannot find)'
    tool: terragrunt
    unit_path.kind: include
causes:
  - id: no-file-there
    when:
      unit_path.kind: include
    confidence: confirmed
    title: '{unit_path.unit} includes `{unit_path.written}`, where there is no file'
    explanation: A relative `path` starts at the unit's folder, so it breaks when a unit moves up or down.
    fixes:
      - description: Write `{unit_path.meant}`, which exists.
        edit: correct-unit-path
        with: {to: '{unit_path.meant}'}
      - unless:
          unit_path.meant: .+
        description: Correct the path, or let `find_in_parent_folders` look for the file by its name.
    examples:
      - files:
          base.hcl: ''
          prod/api/terragrunt.hcl: include "base" { path = "../base.hcl" }
        fixed:
          prod/api/terragrunt.hcl: include "base" { path = "../../base.hcl" }
      - log: |
          10:15:02.310 ERROR  stat base.hcl: no such file or directory
        files:
          terragrunt.hcl: include "base" { path = "base.hcl" }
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
      - log: |
          10:15:02.310 ERROR  The include configuration in ./terragrunt.hcl must specify a 'path' parameter
references:
  - https://docs.terragrunt.com/features/units/includes/
