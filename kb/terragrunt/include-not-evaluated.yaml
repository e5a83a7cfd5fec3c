format: 1
title: Terragrunt cannot evaluate an exposed include
rank: fallback
match:
  - message: Could not convert include to the execution (ctx|context) to evaluate additional locals
follows:
  - entry: terragrunt/(?!include-not-evaluated).*
causes:
  - id: partial-read
    confidence: likely
    title: The included file could not be evaluated while Terragrunt was reading only locals
    explanation: >-
      Usually it uses `dependency` outputs, which are not known at that stage. If the run goes on and succeeds,
      the message is only noise.
    fixes:
      - description: >-
          Mend any other error for that file. Otherwise keep `dependency` references out of the exposed file,
          or read shared locals with read_terragrunt_config().
    examples:
      - log: |
          ERRO[0000] Could not convert include to the execution ctx to evaluate additional locals in file /srv/app/terragrunt.hcl
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://github.com/gruntwork-io/terragrunt/issues/4153
