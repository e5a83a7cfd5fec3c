format: 1
title: A null value in a comparison, condition or key
unmarked: true
match:
  - message: 'Error during operation: argument must not be null'
  - message: The condition value is null
  - summary: ^(Null condition|Condition is null|Null value as key)
  - summary: ^Invalid object key
    message: must not produce a null value
  - message: Can't use a null value as a key
causes:
  - id: 'null'
    confidence: confirmed
    title: '{expression.null|A value} is null where a number, bool or key is needed'
    explanation: >-
      Only `==` and `!=` accept null. A null check joined with `&&` or `||` is no guard before Terraform 1.12 and
      OpenTofu 1.10, which evaluate both sides. A caller that passes null also overrides the variable's default.
    fixes:
      - description: >-
          Upgrade to Terraform 1.12 or OpenTofu 1.10 or later, which stop at the null check. If a new module release
          brought this, you can pin the previous one.
        when: {source: '!= ?null ?\)? ?&&|== ?null ?\)? ?\|\|'}
        before: {terraform: '1.12', opentofu: '1.10'}
      - description: >-
          Test for null in a conditional first, `{expression.null|VALUE} == null ? ... : ...`, or substitute a value
          with `coalesce()`.
      - description: Or set it to a real value; `nullable = false` on a variable makes null fall back to the default.
    examples:
      - log: |
          Error: Operation failed

            on main.tf line 5, in locals:
             5: locals { keep = var.days > 0 }
              ├────────────────
              │ var.days is null

          Error during operation: argument must not be null.
        says: ['var.days == null ?']
      - log: |
          Error: Null condition

            on main.tf line 2, in locals:
             2: locals { n = var.on ? 1 : 0 }
              ├────────────────
              │ var.on is null

          The condition value is null. Conditions must either be true or false.
      - log: |
          Error: Null value as key

            on main.tf line 2, in locals:
             2: locals { m = { (var.zone) = 1 } }
              ├────────────────
              │ var.zone is null

          Can't use a null value as a key.
      - log: |
          Error: Invalid object key

            on main.tf line 2, in output "names":
             2:   value = { for n in [1] : var.size => n }
              ├────────────────
              │ var.size is null

          Key expression in 'for' expression must not produce a null value.
      - log: |
          Terraform v1.15.5
          $ terraform plan

          Error: Operation failed

            on main.tf line 5, in locals:
             5: locals { keep = var.name != null && var.days > 0 }
              ├────────────────
              │ var.days is null

          Error during operation: argument must not be null.
        says: ['var.days == null ?']
references:
  - https://opentofu.org/docs/language/expressions/operators/
  - https://opentofu.org/docs/language/values/variables/
