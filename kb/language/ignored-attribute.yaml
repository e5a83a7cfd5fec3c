format: 1
title: A module input has an attribute that its type does not declare
match:
  summary: ^Object attribute is ignored
capture: ['does not include an attribute named "(?P<name>[^"]+)"', 'Did you mean to set attribute "(?P<meant>[^"]+)"']
causes:
  - id: not-in-type
    confidence: confirmed
    title: '{name|This attribute} is dropped, because the variable''s type does not list it'
    explanation: The module never sees it. It is misspelt, or belongs to another release of the module.
    fixes:
      - description: Correct the name, or remove it.[[ The closest is `{meant}`; take it only if it means the same.]]
    examples:
      - log: |
          Warning: Object attribute is ignored

            on main.tf line 3, in module "dns":
             3:   zone = {name = "a", tll = 1}

          The object type for input variable "zone" does not include an attribute named
          "tll", so this definition is unused. Did you mean to set attribute "ttl"
          instead?
        says: ['`ttl`']
references: ['https://opentofu.org/docs/language/expressions/type-constraints/']
