format: 1
title: The state was written by a newer Terraform
unmarked: true
match:
  - message: state snapshot was created by (Terraform|OpenTofu) v(?P<writer>[\d.]*\d)
  - message: written by a future Terraform version
  - message: The state file uses format version \d+, which is not supported
  - message: does not support state version \d+, please update
  - message: unsupported checkable object kind
  - message: unsupported backend state version
capture:
  - (?:file was created by (?:Terraform|OpenTofu)|written by Terraform) '?(?P<writer>\d[\d.]*\d)
  - state snapshot was created by (Terraform|OpenTofu) v(?P<writer>[\d.]*\d)
causes:
  - id: state-as-backend-file
    when:
      message: unsupported backend state version|(Terraform|OpenTofu) (1\.|0\.1[2-5])\S* does not support state version 4
    confidence: likely
    title: A real state file is in the place of .terraform/terraform.tfstate
    explanation: >-
      That file only records the backend settings. A state was copied there, or a local backend path points at it.
    fixes:
      - description: Move the file somewhere safe outside .terraform, then initialise again.
        commands:
          - '{tool} init'
    examples:
      - log: |
          Error: Failed to load state: unsupported backend state version 4; you may need to use Terraform CLI v1.9.8 to work in this directory
  - id: upgrade
    unless:
      message: unsupported backend state version|(Terraform|OpenTofu) (1\.|0\.1[2-5])\S* does not support state version 4
    confidence: likely
    title: The state was written by a newer Terraform[[ ({writer})]] than the one running
    explanation: >-
      Someone, or a pipeline, applied with a later release, and older ones cannot read the result. This also goes
      for state read through terraform_remote_state.
    fixes:
      - description: >-
          Upgrade to {writer|that release} or later everywhere, and pin it with required_version. Do not edit the
          version in the state.
      - description: >-
          To stay on the old release, restore the previous version of the state, provided that nothing was applied
          since.
        safety: destructive
    examples:
      - log: |
          Error: Error loading state: state snapshot was created by Terraform v0.13.7, which is newer than current v0.12.31; upgrade to Terraform v0.13.7 or greater to work with this state
        says:
          - 0.13.7
      - log: |
          Terraform doesn't allow running any operations against a state
          that was written by a future Terraform version. The state is
          reporting it is written by Terraform '0.11.14'
      - log: |
          Error: Unsupported state file format

          The state file uses format version 5, which is not supported by Terraform 1.5.7.
      - log: |
          Error: OpenTofu 1.9.1 does not support state version 5, please update.
      - log: |
          Error refreshing state: unsupported checkable object kind "var"
references:
  - https://developer.hashicorp.com/terraform/language/v1-compatibility-promises
  - https://github.com/hashicorp/terraform/issues/23290
  - https://github.com/hashicorp/terraform/issues/37953
