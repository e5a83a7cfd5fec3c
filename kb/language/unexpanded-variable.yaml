format: 1
title: Another tool's variable reached a value unexpanded
overrides:
  - schema/value-not-converted
  - language/cidr-function
  - language/file-not-found
  - (aws|azure|google|kubernetes|helm|providers|network|backend)/.*
match:
  - message:
      - '\$\{(var|local|module|data|each)\.'
      - '((?<!\w\[)["''(]|got:? )[\w./:@-]{0,120}(?P<value>\$\{(?-i:(var|local|module|data|each)\.[\w.-]+)\})'
      - any:
          - invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal
          - not (allowed|supported)
          - not ?found|not exist|no such|NoSuch
          - (not|n.t|unable to) (be )?(find|found)
          - unknown
          - denied on resource project
  - message:
      - '\$'
      - '(["''(]|got:? )(?P<value>\$\{(?-i:[A-Z][A-Z0-9_]+)\}|\$(?-i:(?!LATEST\b)[A-Z][A-Z0-9_]{2,})\b|\$env:\w+)(["'')]| with|$)'
      - 'invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal|not (allowed|supported)'
  - message:
      - '%'
      - '(["''(]|got:? )(?P<value>%(?-i:[A-Z][A-Z0-9_]{2,})%)(["'')]| with|$)'
      - any:
          - invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal
          - not (allowed|supported)
          - not ?found|not exist|no such|NoSuch
          - (not|n.t|unable to) (be )?(find|found)
          - unknown
          - denied on resource project
  - message:
      - '\$\(|#\{|\{\{'
      - '((?<!\w\[)["''(]|got:? )[\w./:@-]{0,120}(?P<value>\$\((?-i:[A-Za-z][\w.-]+)\)|#\{[\w.-]+\}#?|\$\{\{ ?[\w.-]+ ?\}\}|\{\{ [\w.-]+ \}\})'
      - any:
          - invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal
          - not (allowed|supported)
          - not ?found|not exist|no such|NoSuch
          - (not|n.t|unable to) (be )?(find|found)
          - unknown
          - denied on resource project
          - no file exists
  - source: '^[\w-]+ ?= ?"[\w./:@-]*(?P<value>\$\([\w.-]+\)|#\{[\w.-]+\}#?|\{\{ [\w.-]+ \}\})[\w./:@-]*"$'
    message: 'invalid|not (a )?valid|malformed|expected|must |only |match|pars(e|ing)|illegal|not (allowed|supported)'
unless:
  severity: warning
  kind: check|panic
  resource_type:
    any:
      - aws_ssm_(document|association|maintenance_window_task)
      - aws_imagebuilder_component
      - google_cloudbuild_trigger
      - datadog_(monitor|synthetics_test)
      - grafana_message_template
      - nomad_job
  message:
    any:
      - ^(Invalid value for variable|Unsupported|Missing|Duplicate|Reference to|Cycle|Provider produced|Test assertion)
      - condition failed
      - 'for variable ''|dot index|\. in: \$\{|ATTR in: '
      - Error running command
      - provisioner error
      - Did you mean
      - External Program
      - 'ignore_changes|depends_on|template: '
      - executable file not found
      - accepted formats
      - (format|form|like|example|e\.g\.):? \S{0,80}[$#{]
causes:
  - id: interpolation
    when: {value: '\$\{(?-i:[a-z]).*'}
    confidence: likely
    title: '`{value}` was sent as it stands, without being evaluated'
    explanation: >-
      Interpolation happens only in strings of the configuration itself: not in a file read with `file()`, in a -var or
      TF_VAR_ value, or after `$$`.
    fixes:
      - description: >-
          Read the file with `templatefile()`, passing the value under a plain name that the file then uses. Or build the
          text in the configuration, with one dollar sign.
    examples:
      - log: |
          Error: expected cidr_block to contain a valid Value, got: ${var.cidr} with err: invalid CIDR address: ${var.cidr}
  - id: environment
    when: {value: '\$\{?(?-i:[A-Z]).*|\$env:.*|%.*'}
    confidence: likely
    title: '`{value}` was used as text, because nothing expanded it'
    explanation: >-
      {tool} does not expand environment variables in .tf, .tfvars or backend files. Nor does a shell inside single
      quotes, or when the syntax is another shell's.
    fixes:
      - description: >-
          Declare an input variable and set it with `TF_VAR_NAME`, or with -var in double quotes. Pass backend settings
          with -backend-config.
    examples:
      - log: |
          Error: "$PROJECT_ID" project_id must be 6 to 30 with lowercase letters, digits, hyphens and start with a letter. Trailing hyphens are prohibited.

            with google_project.a,
            on main.tf line 42, in resource "google_project" "a":
            42:   project_id = "$PROJECT_ID"
      - log: |
          Error: expected cidr_block to contain a valid Value, got: %VPC_CIDR% with err: invalid CIDR address: %VPC_CIDR%
  - id: pipeline
    when: {value: '\$\(.*|#.*|\$?\{\{.*'}
    confidence: likely
    title: The placeholder `{value}` was never replaced with its value
    explanation: >-
      It belongs to a pipeline or template tool. Azure Pipelines leaves `$(name)` as it is when no such variable is
      defined, and no tool fills in a file unless a step is told to.
    fixes:
      - description: >-
          Define that variable for this stage (link its variable group), and run any token replacement on this file
          before init. Simpler is to pass the value with -var or `TF_VAR_NAME`.
      - description: If it was meant as an interpolation, write `${var.NAME}`, with braces.
    examples:
      - log: |
          Error: "name" may only contain alphanumeric characters, dash, underscores, parentheses and periods

            with azurerm_resource_group.a,
            on main.tf line 2, in resource "azurerm_resource_group" "a":
             2:   name = "$(rgName)"
        says: ['`$(rgName)`']
      - log: |
          Error: name ("#{storageName}#") can only consist of lowercase letters and numbers, and must be between 3 and 24 characters long
      - log: |
          Error: expected cidr_block to contain a valid Value, got: {{ vpc_cidr }} with err: invalid CIDR address: {{ vpc_cidr }}
references:
  - https://opentofu.org/docs/language/values/variables/
  - https://opentofu.org/docs/language/functions/templatefile/
examples:
  - log: |
      Error: creating IAM Policy (home): MalformedPolicyDocument: Resource "home/${aws:username}" must be in ARN format or "*".
    cause: null
  - log: |
      Error: creating Auto Scaling Group (web): ValidationError: Invalid launch template version: either '$Default', '$Latest', or a numeric version are allowed.
    cause: null
  - log: |
      Error: creating SSM Document (patch): InvalidDocumentContent: Parameter "{{ InstanceId }}" is not valid

        with aws_ssm_document.main,
        on main.tf line 1, in resource "aws_ssm_document" "main":
    cause: null
