format: 1
title: A resource or local refers to itself
unmarked: true
match:
  - message: Configuration for (?P<subject>\S+) may not refer to itself
  - message: Local value (?P<subject>\S+) cannot use its own result
  - summary: ^Self-referen(tial block|cing local value)
  - message: 'self reference not allowed: "(?P<subject>[^"]+)"'
causes:
  - id: local
    when: {message: local value}
    confidence: confirmed
    title: '{subject|A local} is defined in terms of itself'
    explanation: A local is not reassigned step by step, and one key of a map cannot read another.
    fixes:
      - description: Split it into two locals. If the input variable of that name was meant, write `var.` instead.
    examples:
      - log: |
          Error: Self-referencing local value

            on main.tf line 1, in locals:
             1: locals { tags = merge(local.tags, {}) }

          Local value local.tags cannot use its own result as part of its expression.
  - id: resource
    confidence: confirmed
    title: '{subject|The resource} uses one of its own attributes in its configuration'
    explanation: They do not exist until it is created, and one instance cannot refer to another of the same block.
    fixes:
      - description: >-
          Put a value that you set in a local and use it in both places. For a computed one, such as its id or ARN,
          build it from the name or move that setting to a separate resource.
      - description: >-
          In a provisioner, connection or postcondition write `self`. For a security group that admits itself, set `self
          = true` in the rule.
    examples:
      - log: |
          Error: Self-referential block

            on main.tf line 1, in resource "terraform_data" "a":
             1: resource "terraform_data" "a" { input = terraform_data.a.id }

          Configuration for terraform_data.a may not refer to itself.
        says: [terraform_data.a]
      - log: |
          Error: aws_instance.web: self reference not allowed: "aws_instance.web.id"
references:
  - https://opentofu.org/docs/language/expressions/references/
  - https://opentofu.org/docs/language/resources/provisioners/connection/
