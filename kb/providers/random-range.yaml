format: 1
title: A random resource's limits contradict each other
unmarked: true
match:
  message:
    any:
      - minimum (\(minVal\) )?value needs to be smaller than
      - length \(\d+\) must be >= min_upper
      - length value must be at least sum of
causes:
  - id: impossible
    confidence: confirmed
    title: No value can meet this random resource's limits
    explanation: >-
      `length` must cover min_upper, min_lower, min_numeric and min_special together, and `min` may not exceed `max`.
    fixes:
      - description: Raise the length or maximum. If it is computed from a list, check that the list is not empty.
    examples:
      - log: |
          Error: Create Random Integer Error

          The minimum (minVal) value needs to be smaller than or equal to maximum (maxVal) value.
references:
  - https://registry.terraform.io/providers/hashicorp/random/latest/docs/resources/password
