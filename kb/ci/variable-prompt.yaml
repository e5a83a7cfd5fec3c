format: 1
title: Terraform waits for a value that nobody can type
unmarked: true
match:
  - message: ^var\.(?P<name>[\w-]+) .{0,300}Enter a value:.{0,200}(cancell?ed|timed? ?out|took longer|terminated|Aborted)
  - message: '^var\.(?P<name>[\w-]+) (.{0,300} )?Enter a value: ?$'
follows:
  - entry: cli/variable-not-set
causes:
  - id: waiting
    confidence: likely
    title: Terraform stopped to ask for `{name}`
    explanation: >-
      The variable has no default and no value. In CI nobody answers, so the job hangs, holding the state lock, until
      it times out.
    fixes:
      - description: >-
          Set TF_VAR_{name} or pass -var-file, and add -input=false so that a missing value fails at once.
    examples:
      - log: |
          $ terraform plan
          var.region
            Enter a value:
      - log: |
          $ terraform plan
          var.db_password
            Enter a value: Terminated
references:
  - https://opentofu.org/docs/cli/config/environment-variables/
  - https://opentofu.org/docs/language/values/variables/
