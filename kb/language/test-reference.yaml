format: 1
title: A test refers to a run that its file lacks, or to something that the module lacks
match:
  - summary: ^Reference to undeclared (local value|output value|module|resource)
    file: .*\.(tf|tofu)test\.hcl
  - summary: ^Reference to unknown run block
overrides: [language/undeclared-reference]
causes:
  - id: misspelt
    when: {tested.meant: .+}
    confidence: likely
    title: '`{tested.written}` is not declared, but `{tested.meant}` is'
    explanation: >-
      A test reads the module under test, and earlier runs of its file, by their exact names.
    fixes:
      - description: Write `{tested.meant}`.
        edit: replace-reference
        with: {written: '{tested.written}', meant: '{tested.meant}'}
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {
              assert {
                condition     = output.names == "jobs"
                error_message = "Wrong name."
              }
            }
        fixed:
          tests/jobs.tftest.hcl: |
            run "plain" {
              assert {
                condition     = output.name == "jobs"
                error_message = "Wrong name."
              }
            }
  - id: no-such-run
    when: {summary: unknown run block}
    confidence: likely
    title: 'The test file has no such `run` block'
    explanation: >-
      `run.NAME` reads the outputs of an earlier run in the same file. Runs of other files are not visible.
    fixes:
      - description: >-
          Correct the name, or add that run above this one.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {
              assert {
                condition     = run.setup.name == "jobs"
                error_message = "Wrong name."
              }
            }
  - id: not-in-module
    when: {summary: undeclared}
    confidence: likely
    title: 'The module under test does not declare {tested.written|this}'
    explanation: >-
      An assertion sees the objects of the module that its run exercises: the one in its `module` block, if it has
      one. It cannot see into a child module, beyond its outputs.
    fixes:
      - description: >-
          Correct the name, or give the module an output for the value. For the output of an earlier run, write
          `run.NAME.OUTPUT`.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {
              assert {
                condition     = local.prefix == "jobs"
                error_message = "Wrong name."
              }
            }
references:
  - https://opentofu.org/docs/cli/commands/test/
