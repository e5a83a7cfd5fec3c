format: 1
title: JSON that does not have the shape of a configuration
rank: family
match:
  summary: ^(Incorrect JSON value type|Missing block label)$
follows:
  - entry: syntax/json
    same:
      - file
causes:
  - id: not-an-object
    confidence: likely
    title: A block in the JSON file is not an object
    explanation: >-
      A block is an object, or an array of objects, under one level for each label.
    fixes:
      - description: 'Nest it as in `{"resource": {"TYPE": {"NAME": {...}}}}`.'
    examples:
      - log: |
          Error: Incorrect JSON value type

            on main.tf.json line 2:
             2:   "locals": "a"

          Either a JSON object or a JSON array is required, representing the contents of
          one or more "locals" blocks.
references:
  - https://opentofu.org/docs/language/syntax/json/
