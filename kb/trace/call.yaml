format: 1
title: A function is called in the wrong way
match: {trace.family: call}
causes:
  - id: needs-expansion
    when: {trace.mistake: needs-expansion}
    confidence: confirmed
    title: '{trace.consumer} is given one list, but takes its values one by one'
    explanation: The function is `{trace.signature}`. Three dots after the last argument spread a list out.
    fixes:
      - description: Write `{code.last_argument|LIST}...` inside the brackets.
        edit: expand-argument
    examples:
      - files:
          main.tf: |
            locals {
              layers = [{ a = 1 }, { b = 2 }]
              all    = merge(local.layers)
            }
        says: ['Write `local.layers...`']
  - id: swapped-arguments
    when: {trace.mistake: swapped-arguments}
    confidence: confirmed
    title: The arguments of {trace.consumer} are in the wrong order
    explanation: The function is `{trace.signature}`, and is given {trace.given} first.
    fixes:
      - description: Swap the first two arguments.
        edit: swap-arguments
    examples:
      - files:
          main.tf: |
            locals {
              known = contains("a", ["a", "b"])
            }
        says: ['`contains(list, value)`, and is given a string first']
  - id: missing-argument
    when: {trace.mistake: missing-argument}
    confidence: confirmed
    title: The separator is missing from the call of {trace.consumer}
    explanation: The function is `{trace.signature}`, so the list has been taken for the separator.
    fixes:
      - description: 'Put the separator first: `join(",", {code.first_argument|LIST})`.'
    examples:
      - files:
          main.tf: |
            locals {
              names = ["a", "b"]
              text  = join(local.names)
            }
        says: ['join(",", local.names)']
  - id: argument-count
    when: {trace.mistake: argument-count}
    confidence: possible
    title: The function is `{trace.signature}`
    explanation: It is given another number of arguments.
    fixes:
      - description: Give it one argument for each parameter.
    examples:
      - files:
          main.tf: |
            locals {
              name = replace("a.b", ".")
            }
        confidence: possible
        says: ['The function is `replace(str, substr, replace)`']
references: ['https://opentofu.org/docs/language/expressions/function-calls/']
