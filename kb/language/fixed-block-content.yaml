format: 1
title: A name that a provisioner, connection, cloud block or test file does not take, or needs
match:
  - message: An argument named "(?P<name>[\w-]+)" is not expected here
  - message: Blocks of type "(?P<name>[\w-]+)" are not expected here
  - message: The argument "(?P<name>[\w-]+)" is (?P<missing>required), but no definition was found
overrides: [schema/unsupported-argument, schema/unsupported-block-type, schema/missing-required-argument]
causes:
  - id: missing
    when: {missing: .+, body.form: argument}
    confidence: confirmed
    title: '`{name}` is missing from {body.title}'
    explanation: >-
      It has no default. The block takes {body.accepted}.
    fixes:
      - description: >-
          Set `{name}`.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                working_dir = "."
              }
            }
  - id: misspelt
    when: {body.meant: .+}
    confidence: confirmed
    title: '`{name}` should be `{body.meant}`'
    explanation: >-
      The names that {body.title} takes are fixed by the language.
    fixes:
      - description: Write `{body.meant}`.
        edit: rename-item
        with: {name: '{name}', to: '{body.meant}'}
        safety: safe
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                commnad = "make"
              }
            }
        fixed:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                command = "make"
              }
            }
  - id: needs-block
    when: {body.form: block, message: An argument named}
    confidence: confirmed
    title: '`{name}` is a block in {body.title}, so it takes no `=`'
    explanation: >-
      With the sign it is read as an argument, and there is none of that name.
    fixes:
      - description: Write `{name} { ... }`.
        edit: argument-to-block
        with: {name: '{name}'}
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {
              variables = {
                size = 2
              }
            }
        fixed:
          tests/jobs.tftest.hcl: |
            run "plain" {
              variables {
                size = 2
              }
            }
  - id: needs-equals
    when: {body.form: argument, message: Blocks of type}
    confidence: confirmed
    title: '`{name}` is an argument in {body.title}, so it needs `=`'
    explanation: >-
      Without the sign it is read as a block, and there is none of that name.
    fixes:
      - description: Write `{name} = { ... }`.
        edit: block-to-argument
        with: {name: '{name}'}
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                command = "make"
                environment {
                  MODE = "fast"
                }
              }
            }
        fixed:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                command = "make"
                environment = {
                  MODE = "fast"
                }
              }
            }
  - id: other-release
    when: {body.form: .+}
    confidence: likely
    title: 'This release does not take `{name}` in {body.title}'
    explanation: >-
      Another release does. Terraform and OpenTofu differ here, most of all in test files.
    fixes:
      - description: >-
          Use the engine and release that this was written for, or remove `{name}`.
    examples:
      - log: |
          Error: Unsupported argument

            on tests/jobs.tftest.hcl line 2, in run "plain":
             2:   state_key = "one"

          An argument named "state_key" is not expected here.
        files:
          tests/jobs.tftest.hcl: |
            run "plain" {
              state_key = "one"
            }
  - id: unknown
    when: {body.title: .+}
    unless: {body.form: .+}
    confidence: confirmed
    title: '`{name}` has no place in {body.title}'
    explanation: >-
      It takes {body.accepted}.
    fixes:
      - description: >-
          Remove `{name}`, or move it to the block that it is meant for.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                command = "make"
                retries = 3
              }
            }
        says: ['`working_dir`']
references:
  - https://opentofu.org/docs/language/resources/provisioners/syntax/
