format: 1
title: A function that this release does not have
unmarked: true
match:
  - message: There is no function named "(?P<name>[^"]+)"
  - message: 'unknown function called: (?P<name>\w+)'
  - summary: ^Call to unknown function
unless: {file: '.*(?<!tftest)\.hcl', message: ^Unknown provider function|required_providers block}
causes:
  - id: misspelt
    when: {function.verdict: misspelt}
    confidence: confirmed
    title: '`{name}` is a misspelling of `{function.meant}`'
    explanation: >-
      Built-in function names are lower case with no separators. The tool's own suggestion can be a different function.
    fixes:
      - description: Call `{function.meant}`.
        edit: rename-function
        with: {name: '{name}', meant: '{function.meant}'}
        safety: safe
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 1, in locals:
             1: locals { a = to_set([]) }

          There is no function named "to_set". Did you mean "toset"?
        files:
          main.tf: |
            locals { a = to_set([]) }
        fixed:
          main.tf: |
            locals { a = toset([]) }
  - id: other-name
    when: {function.verdict: synonym}
    confidence: likely
    title: What other languages call `{name}` is `{function.meant}` here
    explanation: A configuration cannot define functions of its own.
    fixes:
      - description: Call `{function.meant}`, and check its arguments.
        edit: rename-function
        with: {name: '{name}', meant: '{function.meant}'}
    examples:
      - files:
          main.tf: |
            output "size" {
              value = len([])
            }
        fixed:
          main.tf: |
            output "size" {
              value = length([])
            }
  - id: too-old
    when: {function.verdict: too-old}
    confidence: confirmed
    title: '`{name}` needs {function.needs} or later'
    explanation: >-
      The binary that ran[[, {tool_version},]] is older than the code. A CI image, a remote workspace or a linter such as TFLint often has another release than your own machine.
    fixes:
      - description: >-
          Upgrade to {function.needs} or later and state that in `required_version`, or use an older release of the
          module that calls it.
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 1, in locals:
             1: locals { a = startswith("a", "b") }

          There is no function named "startswith".
        says: [Terraform 1.3.0]
        confidence: likely
      - log: |
          Error: output.a: 1:3: unknown function called: toset in:

          ${toset(1)}
  - id: not-in-context
    when: {function.verdict: not-in-context}
    confidence: possible
    title: 'Release {tool_version} has `{name}`, so something else may have evaluated this call'
    explanation: >-
      A remote run, a CI image or a linter can have an older release than the one shown. Terragrunt's own files have
      another set of functions.
    fixes:
      - description: Check the release where the error came from.
        commands: ['{tool} version']
    examples:
      - log: |
          OpenTofu v1.9.1
          $ tofu plan
          Error: Call to unknown function

            on main.tf line 1, in locals:
             1: locals { a = templatestring(local.text, {}) }

          There is no function named "templatestring".
  - id: other-engine
    when: {function.verdict: other-engine}
    confidence: confirmed
    title: '`{name}` exists only in {function.needs} and later'
    explanation: Terraform and OpenTofu have each added functions that the other lacks.
    fixes:
      - description: Run this configuration with that tool, or rewrite the expression without it.
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 7, in locals:
             7:   text = urldecode(var.query)

          There is no function named "urldecode". Did you mean "urlencode"?
        says: [OpenTofu 1.7.0]
  - id: removed
    when: {function.verdict: removed}
    confidence: confirmed
    title: '`{name}` was removed in Terraform {function.until}'
    explanation: It belonged to an experiment, which `optional(TYPE, DEFAULT)` in the variable's type replaced.
    fixes:
      - description: Move the defaults into the type, or upgrade the module that calls it.
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 7, in locals:
             7:   site = defaults(var.site, {})

          There is no function named "defaults".
  - id: console-only
    when: {function.owner: console}
    confidence: confirmed
    title: '`{name}` works only in the `console` command'
    explanation: Configuration cannot branch on a value's type.
    fixes:
      - description: Declare the variable's type, or test a conversion with `can()`.
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 7, in locals:
             7:   kind = type(var.site)

          There is no function named "type".
  - id: other-tool
    when: {function.verdict: elsewhere}
    confidence: confirmed
    title: '`{name}` is a {function.owner} function, and does not exist in .tf files'
    explanation: Terraform and OpenTofu have only their own functions, and none of them reads the environment.
    fixes:
      - description: 'Declare a variable, and set it from outside: with `TF_VAR_`, or in Terragrunt''s `inputs`.'
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 7, in locals:
             7:   stage = get_env("STAGE")

          There is no function named "get_env".
  - id: unknown
    confidence: possible
    title: '{name|This} is not a function that is available here'
    explanation: >-
      It may be misspelt or newer than this release. A provider's function is called as `provider::NAME::FUNCTION()`.
    fixes:
      - description: Look it up in the list of functions for your release.
    examples:
      - log: |
          Error: Call to unknown function

            on main.tf line 7, in locals:
             7:   all = deepmerge(var.a, var.b)

          There is no function named "deepmerge".
references:
  - https://opentofu.org/docs/language/functions/
  - https://opentofu.org/docs/language/expressions/function-calls/
