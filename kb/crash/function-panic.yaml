format: 1
title: A built-in function panicked
match:
  - message: panic in function implementation
capture:
  - Call to function "(?P<function>[\w:]+)"
causes:
  - id: bug
    confidence: likely
    title: The function[[ `{function}`]] crashed on a bug in {tool}
    explanation: An empty, null, sensitive or not yet known argument usually sets it off.
    fixes:
      - description: Upgrade {tool} to the latest release, or go back to the previous version that worked.
      - description: Until then, guard the call against empty and null values, or move it out of an included file.
    examples:
      - log: |
          Error: Error in function call

          Call to function "merge" failed: panic in function implementation: returned value does not conform to expected return type.
references:
  - https://github.com/zclconf/go-cty/blob/main/cty/function/error.go
  - https://github.com/gruntwork-io/terragrunt/issues/1214
  - https://github.com/gruntwork-io/terragrunt/issues/3896
