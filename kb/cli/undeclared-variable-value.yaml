format: 1
title: A value is given for a variable that is not declared
unmarked: true
match:
  - summary: ^Value for undeclared variable$
    source: '^(?P<name>[\w-]+) ?='
  - message: Values? for undeclared variables?
  - message: root module does not declare a variable
capture:
  - variable named "(?P<name>[^"]+)"
causes:
  - id: misspelt
    when:
      tfvars.meant: .+
    confidence: likely
    title: '`{name}` in {tfvars.file} is a misspelling of `{tfvars.meant}`'
    explanation: A value for an undeclared name is ignored, so `{tfvars.meant}` keeps its default or stays unset.
    fixes:
      - description: Rename it to `{tfvars.meant}`.
        edit: rename-item
        with:
          name: '{name}'
          to: '{tfvars.replacement}'
    examples:
      # A paste cut short. language/misspelt-tfvars-name answers the whole message.
      - log: |
          Warning: Value for undeclared variable

            on terraform.tfvars line 1:
             1: replcas = 3
        says:
          - '`replicas`'
        files:
          main.tf: |
            variable "replicas" {
              default = 1
            }
          terraform.tfvars: |
            replcas = 3
        fixed:
          terraform.tfvars: |
            replicas = 3
  - id: workspace-variable
    when:
      message: tfc-agent\S*terraform\.tfvars
    confidence: likely
    title: A variable of the remote workspace[[, `{name}`,]] is not declared in this configuration
    explanation: >-
      It is set on the workspace or in a variable set, perhaps as a Terraform variable where an environment variable
      was meant.
    fixes:
      - description: Remove it there, change its category to environment, or declare it in a `variable` block.
    references:
      - https://github.com/scidsg/hushline/issues/883
    examples:
      - log: |
          Warning: Value for undeclared variable

          The root module does not declare a variable named "AWS_REGION" but a value was found in file "/home/tfc-agent/runs/run-41/terraform.tfvars".
  - id: not-declared
    unless:
      tfvars.meant: .+
      message: tfc-agent\S*terraform\.tfvars
    confidence: confirmed
    title: A value is given for {name|a variable}, which the root module does not declare
    explanation: >-
      -var and .tfvars files only set the root module's variables; they neither declare them nor reach into child
      modules. The name may be misspelt, or the command may be in the wrong directory.
    fixes:
      - description: >-
          Correct or remove the value, or declare the variable and pass it on to the module that needs it.
        hcl: |
          variable "{name|NAME}" {}
      - description: Pass a value that only some configurations use as TF_VAR_{name|NAME}, which is ignored where it is not declared.
      - description: If it is a variable of a remote workspace and you run Terraform 1.15.0, upgrade or pin the previous release.
        when:
          message: was assigned a value, but
    examples:
      - log: |
          Error: Value for undeclared variable

          A variable named "zone" was assigned on the command line, but the root module does not declare a variable of that name.
        says:
          - variable "zone"
references:
  - https://opentofu.org/docs/language/values/variables/
