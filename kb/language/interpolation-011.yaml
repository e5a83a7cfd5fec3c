format: 1
title: An interpolation hits a limit of Terraform 0.11's types
unmarked: true
match:
  - message: '(?P<function>\w+): argument (?P<position>\d+) should be type (?P<wanted>\w+), got type (?P<given>\w+)'
  - message: list "(?P<empty>[^"]+)" does not have any elements so cannot determine type
  - message: does not have homogenous types|may only be used with flat (maps|lists)
  - message: '__builtin_StringTo(?P<number>Int|Bool|Float): strconv'
  - message: output of an HIL expression must be a string, or a single list
causes:
  - id: empty-list
    when: {empty: .+}
    confidence: confirmed
    title: '{empty} is empty, and Terraform 0.11 cannot index it even in an unused branch'
    explanation: It evaluates both results of a conditional.
    fixes:
      - description: 'Pad the list: `element(concat({empty}, list("")), 0)`.'
    examples:
      - log: |
          Error: output.a: At column 8, line 1: list "var.a" does not have any elements so cannot determine type. in:

          ${var.a[0]}
  - id: nested
    when: {message: homogenous types|flat (maps|lists)}
    confidence: confirmed
    title: Terraform 0.11 cannot read from nested or mixed lists and maps this way
    explanation: All the values must be of one type, and `lookup()` and `element()` return only strings.
    fixes:
      - description: Upgrade to 0.12 or later. On 0.11, keep one type in each map, and use `map[key]` for nested values.
        before: {terraform: '0.12'}
    examples:
      - log: |
          Error: output.a: At column 8, line 1: map "var.a" does not have homogenous types. found TypeString and then TypeList in:

          ${var.a["a"]}
      - log: |
          Error: output.a: lookup: lookup() may only be used with flat maps, this map contains elements of type list in:

          ${lookup(var.a, "b")}
  - id: not-convertible
    when: {number: .+}
    confidence: confirmed
    title: A string is used where a number or a condition is needed
    explanation: It is usually an empty string, from a variable that was not set.
    fixes:
      - description: 'Set the variable, or compare explicitly, as in `var.x == "" ? 0 : 1`.'
    examples:
      - log: |
          Error: output.a: __builtin_StringToBool: strconv.ParseBool: parsing "": invalid syntax in:

          ${var.a ? 1 : 0}
  - id: wrong-type
    confidence: likely
    title: A list is used as a string, or a string as a list
    explanation: >-
      [[Argument {position} of {function}() must be a {wanted}. ]]A variable with no `type` or default is a string, and
      a resource with `count` gives a list only through `.*.`.
    fixes:
      - description: >-
          `join()` takes one list: write `join(" ", list(a, b))`. If the code is in a module, upgrade the module.
        when: {function: 'join'}
      - description: Declare `type = "list"` on the variable, or convert with `join()` or `split()`.
    examples:
      - log: |
          Error: output.a: At column 3, line 1: join: argument 1 should be type list, got type string in:

          ${join(",", var.a)}
      - log: |
          Error: output.a: At column 1, line 1: output of an HIL expression must be a string, or a single list (argument 2 is TypeList) in:

          x${var.a}
references: ['https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/configuration/interpolation.html.md']
