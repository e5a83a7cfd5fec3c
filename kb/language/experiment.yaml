format: 1
title: A language experiment is not available
match:
  - summary: ^(Experiment has concluded|Unknown experiment keyword|Module uses experimental features)
  - message: Optional object type attributes are experimental
  - summary: ^Experimental feature "\w+" is active
  - message: Experiment "\w+" is no longer available
causes:
  - id: needs-13
    when: {message: attributes are experimental|feature "module_variable_optional_attrs" is active}
    confidence: confirmed
    title: '`optional()` attributes need Terraform 1.3 or later'
    explanation: From 0.14 to 1.2 they were an experiment, with no default values.
    fixes:
      - description: Upgrade to Terraform 1.3 or later, and remove any `experiments` line.
        before: {terraform: '1.3'}
    examples:
      - log: |
          Error: Optional object type attributes are experimental

          The optional object type attributes feature is currently an opt-in experiment,
          subject to breaking changes in future releases.
      - log: |
          Warning: Experimental feature "module_variable_optional_attrs" is active
  - id: concluded
    confidence: likely
    title: The module opts in to an experiment that this release does not have
    explanation: Finished experiments become part of the language, and the opt-in then becomes an error.
    fixes:
      - description: >-
          Remove the `experiments` argument, or upgrade the module. For optional attributes, also replace `defaults()`
          with `optional(TYPE, DEFAULT)`.
    examples:
      - log: |
          Error: Experiment has concluded

            on main.tf line 1, in terraform:
             1: terraform { experiments = [module_variable_optional_attrs] }

          Experiment "module_variable_optional_attrs" is no longer available. The final
          feature corresponding to this experiment differs from the experimental form
          and is available in the Terraform language from Terraform v1.3.0 onwards.
references: ['https://opentofu.org/docs/language/expressions/type-constraints/']
