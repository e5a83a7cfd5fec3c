format: 1
title: A map has no such key
unmarked: true
match:
  - message: This map does not have an element with the key "(?P<name>[^"]*)"
  - message: lookup failed to find (key )?['"](?P<name>[^'"]*)
  - message: '"inputMap" parameter: the given object has no attribute "(?P<name>[^"]*)"'
causes:
  - id: key-absent
    confidence: confirmed
    title: '{expression.collection|The map} has no key `{name}`'
    explanation: >-
      Keys are matched exactly, including case. A map given to a variable replaces its default whole, so keys of the
      default are not kept.
    fixes:
      - description: >-
          Add `{name}` to the map, or if it is optional give a default: `lookup({expression.collection|MAP}, "{name}",
          null)`.
      - description: >-
          The line is in a downloaded module: check the inputs that you pass it, then upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Missing map element

            on main.tf line 5, in locals:
             5: locals { id = var.tags.team }
              ├────────────────
              │ var.tags is map of string with 1 element

          This map does not have an element with the key "team".
        says: ['lookup(var.tags, "team", null)']
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { s = lookup(tomap({a=1}), "b") }
              ├────────────────
              │ while calling lookup(inputMap, key, default...)

          Call to function "lookup" failed: lookup failed to find key "b".
      - log: |
          Error: Invalid function argument

            on main.tf line 1, in locals:
             1: locals { s = lookup({a=1}, "b") }
              ├────────────────
              │ while calling lookup(inputMap, key, default...)

          Invalid value for "inputMap" parameter: the given object has no attribute
          "b".
references: ['https://opentofu.org/docs/language/functions/lookup/']
