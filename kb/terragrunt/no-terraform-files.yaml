format: 1
title: The unit has no Terraform code
unmarked: true
match:
  message: Did not find any Terraform files \(\*\.tf\)
causes:
  - id: no-source
    confidence: likely
    title: The unit's `source` is missing, or points at a folder with no .tf files
    explanation: >-
      Only the top of the working folder counts. A root terragrunt.hcl that holds only shared settings fails like
      this too when it is run as a unit.
    fixes:
      - description: >-
          Point `source` at the module's own folder, with `//` before the path inside a repository, or add .tf files
          to the unit.
        hcl: |
          terraform {
            source = "../modules//app"
          }
      - description: If that folder is a symbolic link in the repository, point `source` at the real folder.
        when: {message: \.terragrunt-cache}
      - description: If this is the shared root file, rename it to root.hcl.
    examples:
      - log: |
          10:15:02.310 ERROR  Did not find any Terraform files (*.tf) or OpenTofu files (*.tofu) in /live/app/.terragrunt-cache/a1/b2
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://docs.terragrunt.com/features/units/
  - https://github.com/gruntwork-io/terragrunt/issues/4469
