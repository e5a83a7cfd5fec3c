format: 1
title: A user pool's schema cannot be changed
unmarked: true
match:
  message: cannot modify or remove schema items
causes:
  - id: immutable
    confidence: confirmed
    title: Cognito cannot change or remove a user pool's existing attributes
    explanation: >-
      They can only be added. If you changed nothing, a String or Number attribute lacks its constraints block, which
      looks like a change on every plan.
    fixes:
      - description: >-
          Put the `schema` blocks back as they were, with string_attribute_constraints or number_attribute_constraints,
          and add a new attribute instead. Replacing the pool deletes its users.
    examples:
      - log: |
          Error: updating Cognito User Pool (eu-west-1_a1B2c3): cannot modify or remove schema items
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cognito_user_pool
