format: 1
title: provider::NAME::function() on a release that lacks the syntax
match:
  hcl.error: .+
  source: 'provider::\w+::'
  message: Missing (newline|\w+ separator|false)|Extra characters|Unbalanced|single-argument block
causes:
  - id: tool-too-old
    unless:
      kind: check
      syntax.fault: .+
    confidence: likely
    title: This release[[ ({tool_version})]] cannot parse `provider::` functions
    explanation: >-
      They came with Terraform 1.8 and OpenTofu 1.7. Older releases stop at the first colon.
    fixes:
      - description: Run Terraform 1.8 or OpenTofu 1.7 or later. If the call is in a downloaded module, you can
          pin an older version of it.
        before: {terraform: '1.8', opentofu: '1.7'}
    examples:
      - log: |
          Error: Missing newline after argument

            on main.tf line 2, in resource "terraform_data" "job":
             2:   input = provider::terraform::encode_expr(1)

          An argument definition must end with a newline.
      - log: |
          Error: Invalid single-argument block definition

            on main.tf line 1, in output "a":
             1: output "a" { value = provider::terraform::encode_expr(1) }

          A single-line block definition must end with a closing brace immediately
          after its single argument definition.
references:
  - https://opentofu.org/docs/language/functions/
