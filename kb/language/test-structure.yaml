format: 1
title: A test file repeats something, or aims a block at the wrong kind of object
causes:
  - id: run-name
    match:
      - summary: ^Duplicate "run" block names
    confidence: confirmed
    title: 'Two `run` blocks in this file have the same name'
    explanation: >-
      Later runs read a run's outputs by its name. Terraform refuses a repeated one; OpenTofu does not.
    fixes:
      - description: >-
          Rename one of them.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {}
            run "plain" {}
  - id: block-twice
    match:
      - summary: ^Multiple "(?P<block>variables|module|plan_options|test)" blocks
    confidence: confirmed
    title: 'Only one `{block}` block is allowed here'
    explanation: >-
      A second one is not merged with the first.
    fixes:
      - description: >-
          Move its contents into the first. For other values, write another `run` block.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            variables {}
            variables {}
  - id: provider-twice
    match:
      - summary: ^Duplicate provider block
    confidence: confirmed
    title: 'The test file defines one provider twice'
    explanation: >-
      `provider` and `mock_provider` blocks share their names.
    fixes:
      - description: >-
          Remove one, or give it an `alias` and choose it with `providers` in the run.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            provider "acme" {}
            mock_provider "acme" {}
  - id: mock-twice
    match:
      - summary: ^Duplicate (?P<mock>mock_resource|mock_data) block
    confidence: confirmed
    title: 'Two `{mock}` blocks are for the same type'
    explanation: >-
      One gives the defaults for every object of that type.
    fixes:
      - description: >-
          Merge their `defaults`. For the values of one object, use `override_resource` or `override_data`.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            mock_provider "acme" {
              mock_data "acme_image" {}
              mock_data "acme_image" {}
            }
  - id: wrong-kind
    match:
      - message: You can only target (?P<targets>[\w ]+) from (?P<override>override_\w+) blocks
    confidence: confirmed
    title: '`{override}` can only target {targets}'
    explanation: >-
      Each kind of object has its own block.
    fixes:
      - description: >-
          Use `override_resource` for a resource, `override_data` for `data.TYPE.NAME`, and `override_module` for
          `module.NAME`.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            override_resource {
              target = module.queue
            }
  - id: override-twice
    match:
      - summary: ^Duplicate (?P<override>override_\w+) block
    confidence: confirmed
    title: 'Two `{override}` blocks have the same target'
    explanation: >-
      They are not merged. One in a `run` block may replace one at the top of the file.
    fixes:
      - description: >-
          Merge their values into one block, or move one into the run that needs it.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            override_resource {
              target = terraform_data.jobs
            }
            override_resource {
              target = terraform_data.jobs
            }
  - id: not-checkable
    match:
      - message: You cannot expect failures from
    confidence: confirmed
    title: '`expect_failures` names something that has no conditions'
    explanation: >-
      It takes variables, outputs, resources, data sources and `check` blocks of the module under test, and cannot
      reach into a child module.
    fixes:
      - description: >-
          Name the object that holds the condition. To test one in a child module, point the run at that module
          with a `module` block.
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {
              expect_failures = [module.queue]
            }
references:
  - https://opentofu.org/docs/cli/commands/test/
