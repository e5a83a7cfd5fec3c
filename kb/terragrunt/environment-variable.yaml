format: 1
title: get_env needs a variable that is not set
unmarked: true
match:
  - message: Required environment variable (?P<name>\S+) - not found
  - message: EnvVarNotFound
  - summary: ^Error in function call
    source: = get_env\("(?P<name>\w+)"\)$
causes:
  - id: unset
    confidence: confirmed
    title: The environment variable {name|that get_env reads} is not set
    explanation: >-
      With one argument, get_env fails when the variable is missing. Every unit that is parsed needs it, dependencies
      included.
    fixes:
      - description: 'Export it in this shell or CI job, or give a default: `get_env("{name|NAME}", "default")`.'
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   value = get_env("DEPLOY_ENV")
          10:15:02.310 ERROR  Call to function "get_env" failed: EnvVarNotFoundError: Required environment variable DEPLOY_ENV - not found.
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
