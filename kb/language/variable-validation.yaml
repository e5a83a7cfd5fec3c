format: 1
title: A variable's value fails its validation rule
unmarked: true
match:
  - message: This was checked by the validation rule at (?P<rule>[^\s,]+)
  - summary: ^Invalid value for variable$
causes:
  - id: overridden
    when: {variable.overridden: .+}
    confidence: confirmed
    title: '`{variable.name}` gets its rejected value from {variable.winner}, which overrides {variable.overridden}'
    explanation: 'Later sources win: terraform.tfvars, then *.auto.tfvars in name order, then `-var` and `-var-file`.'
    fixes:
      - description: Correct the value in {variable.winner}, or remove it there.
    examples:
      - log: |
          Error: Invalid value for variable

            on z.auto.tfvars line 1:
             1: tier = "tin"
              ├────────────────
              │ var.tier is "tin"

          Use gold.

          This was checked by the validation rule at main.tf:2,3-13.
        files:
          main.tf: |
            variable "tier" {
              validation {
              condition = var.tier == "gold"
              error_message = "Use gold."
            }
            }
          terraform.tfvars: |
            tier = "gold"
          z.auto.tfvars: |
            tier = "tin"
        says: ['z.auto.tfvars, which overrides terraform.tfvars']
  - id: rule-failed
    confidence: confirmed
    title: The value of {variable.name|the variable} breaks a rule that the module's author wrote
    explanation: >-
      The message is the author's own, from the `validation` block[[ at {rule}]]. The value comes from
      {variable.winner|the module call, a .tfvars file, -var, TF_VAR_ or the default}; an unset CI variable arrives as
      an empty string.
    fixes:
      - description: >-
          The value is not known yet, so the rule fails for every value. Inside `can()`, a pattern with a lookahead,
          which `regex()` lacks, does that.
        when: {values: '^var\.\S+ is a string$'}
      - description: >-
          Change the value to one that the rule allows. If the value is right, the rule is out of date: widen it, or
          upgrade the module.
    examples:
      - log: |
          Error: Invalid value for variable

            on main.tf line 1:
             1: variable "tier" {

          Use gold.

          This was checked by the validation rule at main.tf:3,3-13.
        says: ['main.tf:3']
references:
  - https://opentofu.org/docs/language/expressions/custom-conditions/
  - https://opentofu.org/docs/language/values/variables/
