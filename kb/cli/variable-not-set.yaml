format: 1
title: A required variable has no value
unmarked: true
match:
  - message: No value for required variable
  - message: input variable "(?P<name>[^"]+)" is not set, and has no default
  - message: 'Required variable not set: (?P<name>[\w-]+)'
  - message: 'asking for user input: missing required value for "(?P<name>[\w-]+)"'
  - message: The input variable "(?P<name>[^"]+)" has not been assigned a value
  - message: Failed to request input from user for variable var\.(?P<name>[\w-]+)
capture:
  - variable "(?P<name>[^"]+)"
# A values file that fails to load sets nothing. Naming a field keeps the root within the same Terragrunt unit.
follows:
  - entry: language/variables-not-allowed|syntax/.*
    same: [severity]
causes:
  - id: misspelt-in-file
    when:
      variable.misspelt: .+
    confidence: confirmed
    title: '{variable.misspelt_in} sets `{variable.misspelt}`, but the variable is `{name}`'
    explanation: A value under a name that no variable has is ignored.
    fixes:
      - description: Rename it to `{name}` in {variable.misspelt_in}.
    examples:
      - log: |
          Error: No value for required variable

            on main.tf line 1:
             1: variable "hostname" {}

          The root module input variable "hostname" is not set, and has no default value.
        files:
          main.tf: variable "hostname" {}
          terraform.tfvars: host_name = "web"
        says: ['terraform.tfvars sets `host_name`']
  - id: file-not-loaded
    when:
      variable.unloaded: .+
    confidence: likely
    title: '`{name}` is set in {variable.unloaded}, which is not loaded automatically'
    explanation: Only terraform.tfvars and *.auto.tfvars in the working directory are read without being named.
    fixes:
      - description: Name the file.
        commands:
          - '{tool} {command|plan} -var-file={variable.unloaded}'
    examples:
      - log: |
          Error: No value for required variable

            on variables.tf line 1:
             1: variable "environment" {}

          The root module input variable "environment" is not set, and has no default value. Use a -var or -var-file command line argument to provide a value for this variable.
        says:
          - -var-file=prod.tfvars
        files:
          variables.tf: |
            variable "environment" {}
          prod.tfvars: |
            environment = "prod"
  - id: no-input
    when:
      tool: terragrunt
    unless:
      variable.unloaded: .+
    confidence: likely
    title: The `inputs` of this Terragrunt unit do not set {name|a required variable}
    explanation: >-
      Terragrunt passes inputs as TF_VAR_ variables, so one with a misspelt or outdated name is dropped without
      a warning.
    fixes:
      - description: Add {name|the variable} to `inputs` in terragrunt.hcl, or rename the input that was meant for it.
    examples:
      - log: "10:02:11.400 STDERR [app] terraform: Error: No value for required variable\n10:02:11.400 STDERR [app]\
          \ terraform: \n10:02:11.400 STDERR [app] terraform:   on variables.tf line 1:\n10:02:11.400 STDERR [app] terraform:\
          \    1: variable \"environment\" {}\n10:02:11.400 STDERR [app] terraform: \n10:02:11.400 STDERR [app] terraform:\
          \ The root module input variable \"environment\" is not set, and has no default value. Use a -var or -var-file\
          \ command line argument to provide a value for this variable.\n"
  - id: no-value
    unless:
      variable.unloaded: .+
      tool: terragrunt
    confidence: confirmed
    title: The variable[[ `{name}`]] has no default and this run gave it no value
    explanation: >-
      Only terraform.tfvars and *.auto.tfvars in the working directory are loaded automatically. TF_VAR_ names are
      case-sensitive and must be exported, and destroy and import need the values too.
    fixes:
      - description: >-
          Pass the file that sets it, or export TF_VAR_{name|NAME}. For a remote run, set a workspace variable.
        commands:
          - '{tool} {command|plan} -var-file=FILE'
      - description: If it is optional, give it a default.
    examples:
      - log: |
          Error: No value for required variable

            on variables.tf line 1:
             1: variable "environment" {}

          The root module input variable "environment" is not set, and has no default value. Use a -var or -var-file command line argument to provide a value for this variable.
        says:
          - TF_VAR_environment
      - log: |
          Error: Required variable not set: region
      - log: |
          Error: Error asking for user input: missing required value for "region"
      - log: |
          Error: Unassigned variable

          The input variable "region" has not been assigned a value. This is a bug in Terraform; please report it in a GitHub issue.
      - log: |
          Error: Failed to request input from user for variable var.region
references:
  - https://opentofu.org/docs/language/values/variables/
