format: 1
title: A Terragrunt stack has no generated folder
match:
  - message: 'lstat \S*\.terragrunt-stack: no such file'
causes:
  - id: absent
    confidence: likely
    title: There is no .terragrunt-stack folder to run in
    explanation: >-
      The stack was not generated here, or every unit sets `no_dot_terragrunt_stack`, which early releases of
      `stack run` do not allow for.
    fixes:
      - description: Upgrade Terragrunt, or generate the stack and run its units directly.
        commands:
          - terragrunt stack generate
          - terragrunt run --all plan
    examples:
      - log: |
          10:15:02.310 ERROR  failed to get evaluate sym links for ./.terragrunt-stack: lstat ./.terragrunt-stack: no such file or directory
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://github.com/gruntwork-io/terragrunt/issues/4204
