format: 1
title: A workflow step is given more text than a process can take
match:
  - message: An error occurred trying to start process .{0,600}Argument list too long
causes:
  - id: plan-text
    confidence: likely
    title: An environment variable or input of this step is too large, usually the plan's text
    explanation: >-
      Linux allows about 128 KB in one variable, and a large plan passed as `steps.plan.outputs.stdout` exceeds
      it.
    fixes:
      - description: >-
          Write the plan to a file and read that in the step. Truncate it: a pull request comment holds 65,536
          characters.
    examples:
      - log: |
          Error: An error occurred trying to start process '/opt/runner/node' with working directory '/w'. Argument list too long
references:
  - https://github.com/hashicorp/setup-terraform
  - https://github.com/actions/github-script/issues/266
