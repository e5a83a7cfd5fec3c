format: 1
title: Terragrunt does not know tfr:// sources
unmarked: true
match:
  - message: download not supported for scheme 'tfr'
causes:
  - id: too-old
    confidence: likely
    title: The program that reads this `source` does not know `tfr://`
    explanation: Only Terragrunt does, from 0.31.5, and only in the `terraform` block of terragrunt.hcl.
    fixes:
      - description: >-
          Upgrade Terragrunt. In a .tf `module` block, write NAMESPACE/NAME/PROVIDER with `version` instead.
    examples:
      - log: |
          ERRO[0000] download not supported for scheme 'tfr'
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://github.com/gruntwork-io/terragrunt/issues/1805
