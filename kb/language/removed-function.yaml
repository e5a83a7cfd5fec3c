format: 1
title: list() and map() were removed
unmarked: true
match:
  message: the "(?P<name>list|map)" function (was deprecated in \w+ v0\.12 and )?is (no longer|not) available
causes:
  - id: removed
    confidence: confirmed
    title: '`{name}()` was removed in Terraform 0.15'
    explanation: >-
      The code was written for 0.11. Brackets and braces replaced both functions: `list(a, b)` is `tolist([a, b])`, and
      `map("k", v)` is `tomap({ k = v })`. Renaming the call is not enough.
    fixes:
      - description: Rewrite the call with `tolist([...])` or `tomap({...})`.
        edit: replace-collection-call
        safety: safe
      - description: If it is in a module that you download, upgrade that module's version and run init again.
        when: {file: .*\.terraform.*}
    examples:
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { a = list("a", "b") }
              ├────────────────
              │ while calling list(vals...)

          Call to function "list" failed: the "list" function was deprecated in
          Terraform v0.12 and is no longer available; use tolist([ ... ]) syntax to
          write a literal list.
        files:
          main.tf: |
            locals { a = list("a", "b") }
        fixed:
          main.tf: |
            locals { a = tolist(["a", "b"]) }
      - log: |
          Error: Error in function call

            on main.tf line 1, in locals:
             1: locals { a = map("a", "b") }
              ├────────────────
              │ while calling map(vals...)

          Call to function "map" failed: the "map" function was deprecated in Terraform
          v0.12 and is no longer available; use tomap({ ... }) syntax to write a
          literal map.
        files:
          main.tf: |
            locals { a = map("a", "b") }
        fixed:
          main.tf: |
            locals { a = tomap({"a" = "b"}) }
references:
  - https://opentofu.org/docs/language/functions/tolist/
  - https://opentofu.org/docs/language/functions/tomap/
