format: 1
title: A reference that Terraform 0.11 or older cannot read
unmarked: true
match:
  - message: 'unknown variable accessed: (?P<name>[\w.-]+)'
  - message: resource depends on non-existent (resource|module) '(?P<name>[^']+)'
capture:
  - 'dot index found: ''(?P<map>var\.[\w-]+)\.(?P<key>[^'']+)'''
causes:
  - id: out-of-scope
    when:
      message: 'unknown variable accessed: var\.[\w-]+ in:'
    confidence: likely
    title: The variable has no value where it is evaluated
    explanation: >-
      Terraform 0.11 and older say this when a module's input could not be worked out, or when a map or list passed
      to it holds values that are not known yet.
    fixes:
      - description: >-
          Check that the module declares the variable and that the call sets it. Apply what it depends on first
          with -target, or upgrade.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: At column 3, line 1: unknown variable accessed: var.size in:
  - id: counted-output
    match:
      message: must use splat syntax to access
    confidence: confirmed
    title: The output reads one instance of a resource that has `count`
    explanation: >-
      From 0.11, errors in outputs are no longer ignored, and with a count of zero there is nothing to read.
    fixes:
      - description: Write `"${element(concat(TYPE.NAME.*.id, list("")), 0)}"`, or output the whole list.
    examples:
      - log: |
          Error: output "id": must use splat syntax to access aws_eip.nat attribute "id", because it has "count" set; use aws_eip.nat.*.id to obtain a list of the attributes across all instances
  - id: nil-variable
    match:
      message: variable "[^"]+" is nil, but no error was reported
    confidence: likely
    title: A module's variable got no value, because the expression passed to it failed silently
    explanation: >-
      This is a fault of 0.11 and older. The value usually comes from a resource or output that is not in the state,
      as in a destroy or after a failed apply.
    fixes:
      - description: Check what the module call passes for it, apply that first with -target, or upgrade Terraform.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * module.app.output.id: variable "subnet" is nil, but no error was reported
  - id: unresolved-count
    match:
      message: 'strconv\.ParseInt: parsing "(\$\{|74D93920-ED28)'
    confidence: likely
    title: A number, usually `count`, depends on a value that is not known yet
    explanation: >-
      Terraform 0.11 and older then try to read the unevaluated text as a number. The value comes from a resource
      or module that has not been applied.
    fixes:
      - description: >-
          Give the number as a literal or a plain variable, or first apply what it depends on with -target.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: strconv.ParseInt: parsing "${length(var.subnets)}": invalid syntax
  - id: dot-index
    match:
      message: Invalid dot index found|Can't use dot \(\.\) attribute access in local
    confidence: confirmed
    title: A map key is written after a dot, which Terraform 0.7 to 0.11 do not allow
    explanation: The dot form worked up to 0.6, and works again from 0.12.
    fixes:
      - description: Use square brackets, as in `{map|var.NAME}["{key|KEY}"]`, or run Terraform 0.12 or later.
    examples:
      - log: |
          Error: Error loading /srv/main.tf: Error reading config for aws_instance[job]: Invalid dot index found: 'var.sizes.job'. Values in maps and lists can be referenced using square bracket indexing
  - id: too-old
    match:
      message: '\b(local|terraform|each)\.[\w-]+: resource variables must be three parts'
    confidence: likely
    title: This Terraform release is too old for the reference
    explanation: >-
      `terraform.workspace` needs 0.10, `local.` needs 0.10.3 and `each.` needs 0.12.6. An older binary takes
      them for resources.
    fixes:
      - description: Upgrade Terraform to the version that the code was written for.
        commands:
          - terraform version
    examples:
      - log: |
          Error: Error reading config for aws_instance[job]: local.size: resource variables must be three parts: TYPE.NAME.ATTR in:
  - id: parts
    match:
      message: (resource|module|data) variables must be (three|four) parts
    confidence: likely
    title: The reference lacks its attribute or its prefix
    explanation: >-
      Before 0.12 a whole resource or module is not a value. Shell text such as `${a.b}` is read as a reference
      too.
    fixes:
      - description: >-
          Write TYPE.NAME.ATTRIBUTE, module.NAME.OUTPUT or var.NAME. Escape literal text as `$${...}`, or upgrade
          to 0.12 or later.
    examples:
      - log: |
          Error: Error reading config for output id: aws_vpc.main: resource variables must be three parts: TYPE.NAME.ATTR in:
  - id: template-variable
    when:
      message: 'unknown variable accessed: ([\w.-]+)'
    confidence: likely
    title: The template uses `{name}`, which is not in its `vars`
    explanation: >-
      A template sees only the names in `vars`, without `var.`, and takes every `${...}` for one of them, shell
      variables included.
    fixes:
      - description: Add it to `vars`, or escape it as `$${...}` if it is meant for the shell.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * data.template_file.boot: failed to render : 4:12: unknown variable accessed: HOME
  - id: depends-on
    when:
      message: resource depends on non-existent (resource|module) '([^']+)'
    confidence: likely
    title: '`depends_on` names `{name}`, which is not declared in this module'
    explanation: >-
      Each item is a plain "TYPE.NAME", "data.TYPE.NAME" or "module.NAME" of the same module, with no attribute,
      index or `${...}`.
    fixes:
      - description: Correct the name or remove the item.
    examples:
      - log: |
          Error: aws_instance.job: resource depends on non-existent resource 'aws_s3_bucket.logs.id'
  - id: module-output
    match:
      message: 'Couldn''t find output \S+ for module var|missing dependency: module\.'
    confidence: likely
    title: The module output has no value at this point
    explanation: >-
      The module does not declare it, or the resource behind it is not in the state, as after a failed apply or
      during a destroy.
    fixes:
      - description: >-
          Check the module's `output` blocks, and apply the module first with -target. Later releases mend several
          such faults.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: Couldn't find output "id" for module var: module.net.id
  - id: provider-alias
    match:
      message:
        any:
          - provider alias must be defined by the module
          - resource depends on non-configured provider
          - cannot pass non-existent provider
    confidence: likely
    title: The provider alias is not declared in this module
    explanation: In these releases a module needs its own provider block for each alias that it uses.
    fixes:
      - description: >-
          Add `provider "TYPE" { alias = "NAME" }` to the module, and on 0.11 pass it in the call's `providers`
          map.
    examples:
      - log: |
          Error: module dns: provider alias must be defined by the module: aws.east
  - id: count
    match:
      message: resource count can't reference (\w+ )?variable
    confidence: likely
    title: '`count` refers to a resource or module, which this release does not allow'
    explanation: Before 0.9 it takes only constants and input variables.
    fixes:
      - description: Pass the number as a variable, or upgrade Terraform.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: resource count can't reference resource variable: aws_subnet.a.id
  - id: splat
    match:
      message: use of the splat \('\*'\) operator must be wrapped in a list
    confidence: likely
    title: A splat must stand inside square brackets in this release
    explanation: Early releases tell a list from a string by the brackets.
    fixes:
      - description: Write `["${TYPE.NAME.*.id}"]`, or use join() for a string.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_elb.web: use of the splat ('*') operator must be wrapped in a list declaration
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/configuration/interpolation.html.md
  - https://github.com/hashicorp/terraform/blob/v0.11.14/config/interpolate.go
