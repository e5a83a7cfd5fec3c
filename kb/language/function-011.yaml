format: 1
title: An expression fails in Terraform 0.11 or older
overrides:
  - syntax/terraform-011
unmarked: true
causes:
  - id: branches
    match:
      message: true and false expression types must match
    confidence: confirmed
    title: The two results of the conditional have different types
    explanation: Before 0.12 both must be plain values of one type, and both are always evaluated.
    fixes:
      - description: >-
          Make both strings. For lists, join() each side and split() the result, or upgrade to 0.12 or later.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * local.zones: At column 3, line 1: true and false expression types must match; have type string and type list in:
  - id: argument-count
    match:
      message:
        any:
          - '\d: (?!sql)\w+: expected \d+ arguments, got \d+'
          - lookup\(\) takes no more than three
          - 'map: requires an even number of arguments'
    confidence: likely
    title: The function is given the wrong number of arguments
    explanation: >-
      A bracket or comma is misplaced, or the code was written for a newer release in which the function takes
      more.
    fixes:
      - description: Correct the call, or upgrade Terraform.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: At column 3, line 1: element: expected 2 arguments, got 1 in:
  - id: lengths
    match:
      message:
        any:
          - 'mismatched list lengths: \d+'
          - count of keys \(\d+\) does not match count of values
          - length of keys and values should be equal
    confidence: likely
    title: The lists given to the function have different lengths
    explanation: >-
      One often comes from a splat over resources whose count has just changed, or that failed to be created.
    fixes:
      - description: Build both from the same list, or apply the counted resource first with -target.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * output.ips: zipmap: count of keys (2) does not match count of values (1) in:
  - id: mixed
    match:
      message:
        any:
          - unexpected (type )?\w+ in list of type
          - unexpected type \S+ for argument \d+ in list
          - all map values must have the same type
          - only works (on|for) flat lists
          - list has non-string element
    confidence: likely
    title: The function needs a flat list or map whose elements have one type
    explanation: Wrapping a list in `[...]` or list() nests it.
    fixes:
      - description: Remove the extra wrapping or use flatten(), or upgrade to 0.12 or later.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * local.ids: concat: unexpected type list in list of type string in:
  - id: not-indexable
    match:
      message: invalid index operation into non-indexable type
    confidence: likely
    title: Something that is not a list or map is indexed
    explanation: A variable without a type or default is a string, and so is a value that is not yet known.
    fixes:
      - description: Declare `type = "list"` or `"map"`, or use element() or lookup().
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: At column 5, line 1: invalid index operation into non-indexable type: TypeString in:
  - id: range
    match:
      message:
        any:
          - to index must be <= length of the input list
          - from index must be <= to index
          - cannot be larger than the length of the string
    confidence: confirmed
    title: slice() or substr() reaches past the end of its input
    explanation: These releases do not shorten the range for you.
    fixes:
      - description: Cap the end with `min(N, length(VALUE))`.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * local.name: substr: 'offset + length' cannot be larger than the length of the string in:
  - id: old-escapes
    match:
      message: 'Error reading config for .{0,200}(parse error: syntax error|found invalid sequence .{1,2}\\)'
    confidence: likely
    title: What is inside `${...}` cannot be parsed, usually because of escaped quotes
    explanation: >-
      Since 0.7, quotes inside an interpolation take no backslash. Otherwise a bracket is unbalanced, or the syntax
      (such as `? :`, from 0.8) is newer than this release.
    fixes:
      - description: >-
          Remove the backslashes, as in `"${file("a.txt")}"`, and check the brackets and the Terraform version.
    examples:
      - log: |
          Error: Error loading /srv/main.tf: Error reading config for template_file[boot]: parse error: syntax error
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/config/interpolate_funcs.go
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/configuration/interpolation.html.md
examples:
  - log: |
      Error: could not read role: sql: expected 2 arguments, got 1
    cause: null
