format: 1
title: each, count, path or terraform has no such attribute
unmarked: true
match:
  message: The "(?P<root>each|count|path|terraform|tofu)" object does not have an attribute named "(?P<name>[^"]+)"
causes:
  - id: each
    when: {root: each}
    confidence: confirmed
    title: '`each` has only `key` and `value`'
    explanation: The element's own attributes are one level down.
    fixes:
      - description: Write `each.value.{name}`, or `each.value` if the element is a string.
    examples:
      - log: |
          Error: Invalid "each" attribute

            on main.tf line 3, in resource "terraform_data" "web":
             3:   input = each.name

          The "each" object does not have an attribute named "name". The supported
          attributes are each.key and each.value, the current key and value pair of the
          "for_each" attribute set.
        says: [each.value.name]
  - id: other
    confidence: confirmed
    title: '`{root}.{name}` does not exist'
    explanation: >-
      There are only `count.index`, `path.module`, `path.root`, `path.cwd`, `terraform.workspace` and
      `terraform.applying`.
    fixes:
      - description: Use one of those. For the number of instances, take `length()` of what `count` is computed from.
    examples:
      - log: |
          Error: Invalid "count" attribute

            on main.tf line 3, in resource "terraform_data" "web":
             3:   input = count.key

          The "count" object does not have an attribute named "key". The only supported
          attribute is count.index, which is the index of each instance of a resource
          block that has the "count" argument set.
      - log: |
          Error: Invalid "path" attribute

            on main.tf line 1, in locals:
             1: locals { p = path.modules }

          The "path" object does not have an attribute named "modules". Did you mean
          "module"?
references: ['https://opentofu.org/docs/language/expressions/references/']
