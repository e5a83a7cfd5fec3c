format: 1
title: Invalid JSON in a .tf.json or .tfvars.json file
match:
  - summary:
      any:
        - ^Trailing comma in (object|array)$
        - ^Invalid JSON( keyword| number| string)?$
        - ^Extraneous data after value$
        - ^Invalid start of value$
        - ^Missing JSON value$
        - ^Missing attribute sep.rator comma$
        - ^Missing property value colon$
        - ^Invalid object property name$
        - ^Unclosed object$
        - ^Mismatched (braces|brackets)$
        - ^Root value must be object$
    file: .*\.json
causes:
  - id: trailing-comma
    when:
      summary: ^Trailing comma
    confidence: confirmed
    title: JSON allows no comma after the last item
    explanation: >-
      Native HCL does, but a file whose name ends in .json is strict JSON.
    fixes:
      - description: Remove the comma.
    examples:
      - files:
          main.tf.json: |
            {
              "locals": {
                "zone": "a",
              }
            }
        line: 3
  - id: malformed
    confidence: likely
    title: '{file} is not valid JSON'
    explanation: >-
      It may be empty, or hold comments, HCL or the other output of the command that wrote it. A file in HCL syntax
      must not end in .json.
    fixes:
      - description: 'Mend it, or whatever generates it. This shows the first fault:'
        commands:
          - python3 -m json.tool {file}
    examples:
      - files:
          main.tf.json: |
            zone = "a"
references:
  - https://opentofu.org/docs/language/syntax/json/
