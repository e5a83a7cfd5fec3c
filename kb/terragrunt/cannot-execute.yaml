format: 1
title: The program that Terragrunt starts exits with 126
unmarked: true
match:
  - message: 'exec\.ExitError exit status 126|finished with an error: exit status 126'
causes:
  - id: status-126
    confidence: likely
    title: The `terraform` that Terragrunt starts cannot be executed (exit status 126)
    explanation: >-
      That status comes from a shell or a version manager's shim: the real program lacks execute permission, is
      for another platform, or is still being installed by a parallel run.
    fixes:
      - description: >-
          Run `terraform --version` as the same user, and mend the installation. Install the version once, before
          running many units.
    examples:
      - log: |
          [terragrunt] 2020/03/01 10:00:00 *exec.ExitError exit status 126
references:
  - https://docs.terragrunt.com/reference/hcl/attributes/
  - https://github.com/gruntwork-io/terragrunt/issues/922
  - https://github.com/tfutils/tfenv/issues/414
  - https://github.com/tfutils/tfenv/issues/398
