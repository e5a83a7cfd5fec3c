format: 1
title: A map key is not a string
rank: family
match:
  - message: Can't use this value as a key|Key expression in 'for' expression must not produce a null
unmarked: true
causes:
  - id: not-a-string
    confidence: likely
    title: The key of the map is a list, an object or null
    explanation: Keys are strings, and an expression in key position is evaluated.
    fixes:
      - description: >-
          Use a string attribute of the element, such as `item.name`, or the index. Filter out nulls with `if`.
    examples:
      - log: |
          Error: Incorrect key type

          Can't use this value as a key: string required.
references:
  - https://opentofu.org/docs/language/expressions/types/
  - https://opentofu.org/docs/language/expressions/for/
