format: 1
title: A value cannot be converted to the argument's type
causes:
  - id: bool
    match:
      message: cannot parse '[^']*' as bool
    confidence: likely
    title: The argument takes true or false, and was given other text
    explanation: An empty variable, or a word such as "yes" or "enabled", is not a boolean.
    fixes:
      - description: Pass true or false, and give the variable such a default.
    examples:
      - log: |
          Error: aws_instance.job: monitoring: cannot parse '' as bool: strconv.ParseBool: parsing "yes": invalid syntax
  - id: number
    match:
      message: cannot parse '[^']*' as (int|float)
    confidence: likely
    title: The argument takes a number, and was given other text
    explanation: >-
      Usually it is an empty variable, a range or a value with a unit. Before 0.12, "" does not mean unset.
    fixes:
      - description: Pass a plain number, or leave the argument out.
    examples:
      - log: |
          Error: aws_instance.job: cpu_core_count: cannot parse '' as int: strconv.ParseInt: parsing "": invalid syntax
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/helper/schema/schema.go
