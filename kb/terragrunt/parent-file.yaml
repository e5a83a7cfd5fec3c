format: 1
title: find_in_parent_folders finds no such file
unmarked: true
match:
  - message: Could not find a (\S+|Terragrunt config file) in any of the parent folders
  - message: ParentFileNotFound
  - message: Call to function "find_in_parent_folders" failed
  - summary: ^Error in function call
    source: = find_in_parent_folders\([^()]*\)$
unless:
  message: params for function find_in_parent_folders
capture:
  - Could not find a (?P<wanted>\S+) in any
  - parent folders of (?P<start>\S+\.hcl)
follows:
  - entry: terragrunt/nested-include
causes:
  - id: other-name
    when:
      unit_path.meant: .+
      unit_path.kind: include
    confidence: confirmed
    title: No folder above {unit_path.unit} has a {unit_path.written}, but one has a {unit_path.meant}
    explanation: find_in_parent_folders looks for that exact name, or for terragrunt.hcl if it is given none.
    fixes:
      - description: Write `find_in_parent_folders("{unit_path.meant}")`.
        edit: correct-unit-path
        with: {to: '{unit_path.meant}'}
    examples:
      - files:
          .git/HEAD: ''
          root.hcl: ''
          api/terragrunt.hcl: include { path = find_in_parent_folders() }
        fixed:
          api/terragrunt.hcl: include { path = find_in_parent_folders("root.hcl") }
  - id: default-name
    when:
      wanted: terragrunt\.hcl
    confidence: likely
    title: No folder above this file has a terragrunt.hcl
    explanation: >-
      With no argument, find_in_parent_folders() looks for that name, starting one folder up. The root file may have
      been renamed to root.hcl, or this is the root file itself.
    fixes:
      - description: >-
          Name the root file in the call, `find_in_parent_folders("root.hcl")`, and leave the `include` block out
          of the root file.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   value = find_in_parent_folders()
          10:15:02.310 ERROR  Call to function "find_in_parent_folders" failed: ParentFileNotFoundError: Could not find a terragrunt.hcl in any of the parent folders of /live/app/terragrunt.hcl. Cause: Traversed all the way to the root..
  - id: not-above
    unless:
      wanted: terragrunt\.hcl
    confidence: likely
    title: '{wanted|The file} is in no folder above {start|the unit}'
    explanation: >-
      The search starts one folder above the unit and only goes up; it fails even inside `optional_var_files`. If
      that path is your root terragrunt.hcl, the root is being run as a unit, and cannot see files in its subfolders.
    fixes:
      - description: >-
          Create the file in a parent folder, or pass a fallback as the second argument. For a file beside the unit,
          use get_terragrunt_dir().
      - description: >-
          If the root was run, run from an environment or unit folder, or rename it to root.hcl and include `find_in_parent_folders("root.hcl")`.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   value = find_in_parent_folders("env.hcl")
          10:15:02.310 ERROR  Call to function "find_in_parent_folders" failed: ParentFileNotFoundError: Could not find a env.hcl in any of the parent folders of /live/terragrunt.hcl. Cause: Traversed all the way to the root..
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
  - https://docs.terragrunt.com/migrate/migrating-from-root-terragrunt-hcl/
