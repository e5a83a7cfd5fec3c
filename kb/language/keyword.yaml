format: 1
title: An argument that takes one of a few bare words has another value
match:
  - message: 'The "(?P<name>\w+)" argument requires one of the following keywords( without quotes)?: (?P<words>[\w-]+ or [\w-]+)'
causes:
  - id: respelt
    when: {respelling.subject: keyword}
    confidence: confirmed
    title: '`{name} = {respelling.written}` should be `{name} = {respelling.meant}`'
    explanation: >-
      It takes a bare word: {words}.
    fixes:
      - description: Write `{respelling.meant}`.
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
    examples:
      - files:
          main.tf: |
            output "name" { value = "jobs" }
          tests/jobs.tftest.hcl: |
            run "plain" {
              command = "plan"
            }
        fixed:
          tests/jobs.tftest.hcl: |
            run "plain" {
              command = plan
            }
  - id: other-value
    confidence: confirmed
    title: '`{name}` takes only the bare word {words}'
    explanation: >-
      It is read before anything is evaluated, so it cannot come from a variable or a condition.
    fixes:
      - description: >-
          Write one of the two. To choose between them, write the block twice.
    examples:
      - files:
          main.tf: |
            resource "terraform_data" "jobs" {
              provisioner "local-exec" {
                command = "make"
                when    = update
              }
            }
references:
  - https://opentofu.org/docs/language/resources/provisioners/syntax/
