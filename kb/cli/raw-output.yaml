format: 1
title: output -raw cannot print this value
unmarked: true
match:
  message: Unsupported value for raw output
capture:
  - output value "(?P<name>[^"]+)"
causes:
  - id: not-a-string
    confidence: confirmed
    title: -raw prints only a known string, number or bool
    explanation: Lists, maps, objects and null have no raw form.
    fixes:
      - description: Print it as JSON.
        commands:
          - '{tool} output -json {name|NAME}'
    examples:
      - log: |
          Error: Unsupported value for raw output

          The -raw option only supports strings, numbers, and boolean values, but output value "zones" is tuple.
references:
  - https://opentofu.org/docs/cli/commands/output/
