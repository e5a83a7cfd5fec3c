format: 1
title: read_terragrunt_config finds no file
overrides:
  - terragrunt/no-configuration
unmarked: true
match:
  - message: 'Call to function "read_terragrunt_config" failed: (You attempted to run|Terragrunt config \S+ not found|(open|stat|CreateFile)
      \S+ (no such file|The system cannot)|Error reading file at path \S+ open)'
  - summary: ^Error in function call$
    source: = read_terragrunt_config\("[^"]+"\)$
    message: ^Error in function call$
unless:
  message: ParentFileNotFound|parent folders|EnvVarNotFound|"(run_cmd|file)" failed
causes:
  - id: missing
    confidence: likely
    title: The file given to read_terragrunt_config does not exist
    explanation: >-
      A relative path starts at the unit that is being run, even when the call is in an included file.
    fixes:
      - description: >-
          Build the path with find_in_parent_folders() or get_parent_terragrunt_dir(), or pass a default as the second
          argument.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   value = read_terragrunt_config("../env.hcl")
          10:15:02.310 ERROR  Call to function "read_terragrunt_config" failed: You attempted to run terragrunt in a folder that does not contain a terragrunt.hcl file. Please add a terragrunt.hcl file and try again.
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 2, in locals:
          10:15:02.310 ERROR     2:   env = read_terragrunt_config("env.hcl")
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
