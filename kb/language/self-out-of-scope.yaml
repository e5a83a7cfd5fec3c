format: 1
title: self is used outside a provisioner, connection or postcondition
unmarked: true
match:
  - message: Invalid "(?P<object>self)" reference
  - message: The "(?P<object>self)" object is not available in this context
  - message: cannot contain (?P<object>self)-reference
causes:
  - id: not-available
    confidence: confirmed
    title: '`self` exists only in provisioner, connection and postcondition blocks'
    explanation: >-
      Anywhere else, a precondition included, the object does not exist yet. Writing the resource's own name instead is
      no cure: that fails as a self-reference.
    fixes:
      - description: Put the value of `{scope.argument}` in a local or variable, and use that in both places.
        when: {scope.argument: .+}
      - description: >-
          If it is a value that you set, put it in a local or variable and use that in both places. If the provider
          computes it, such as an id, use it from a separate resource or an output.
        unless: {scope.argument: .+}
    examples:
      - log: |
          Error: Invalid "self" reference

            on main.tf line 3, in resource "terraform_data" "web":
             3:   triggers_replace = self.input

          The "self" object is not available in this context. This object can be used
          only in resource provisioner, connection, and postcondition blocks.
        files:
          main.tf: |
            resource "terraform_data" "web" {
              input = "small"
              triggers_replace = self.input
            }
        says: [value of `input`]
      - log: |
          Error: output 'a': cannot contain self-reference self.id
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
  - https://opentofu.org/docs/language/expressions/custom-conditions/
