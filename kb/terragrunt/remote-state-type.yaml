format: 1
title: A remote_state setting has the wrong type
match:
  - message: '^\d+ error\(s\) decoding: (\* )?''(?P<name>[\w.]+)'' expected'
    tool: terragrunt
unless:
  address: .+
causes:
  - id: wrong-type
    confidence: likely
    title: '`{name}` in `remote_state.config` has the wrong type'
    explanation: >-
      A conditional (`? :`) between objects with different keys turns every value into text, `true` included.
      Quotes and get_env() also give text, which older releases do not convert.
    fixes:
      - description: >-
          Put the condition on each value, or give both branches the same keys. Otherwise drop the quotes or use
          tobool(), or upgrade Terragrunt.
    examples:
      - log: |
          10:42:07.118 ERROR  1 error(s) decoding:

          * 'encrypt' expected type 'bool', got unconvertible type 'string', value: 'true'
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://github.com/gruntwork-io/terragrunt/issues/1557
  - https://github.com/gruntwork-io/terragrunt/issues/5646
