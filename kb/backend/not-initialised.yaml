format: 1
title: The backend has not been initialised in this directory
unmarked: true
match:
  - message: Backend (re)?initialization required
  - message: Initial configuration of the requested backend
  - message: Initialization required\. Please see the error message above
  - message: (Terraform Cloud|HCP Terraform|Terraform Enterprise) initialization required
unless:
  message: block has changed|Backend type changed|Unsetting the previously|Backend configuration changed
capture:
  - requested backend "(?P<backend>\w+)"
place:
  block: backend
causes:
  - id: run-init
    confidence: likely
    title: init has not set up the[[ {backend}]] backend in this directory
    explanation: >-
      Backend settings are saved in .terraform, so a fresh clone or CI job needs its own successful init, in the
      same directory and without -backend=false.
    fixes:
      - description: >-
          Initialise it before any other command, `workspace` included, with your -backend-config options if you
          have any.
        commands:
          - '{tool} init'
      - description: >-
          If init then reports a changed backend, use -migrate-state to move the state, or -reconfigure to switch
          without moving it.
    examples:
      - log: |
          Error: Backend initialization required, please run "terraform init"

          Reason: Initial configuration of the requested backend "gcs"
      - log: |
          Failed to load backend: Initialization required. Please see the error message above.
      - log: |
          Error: HCP Terraform or Terraform Enterprise initialization required: please run "terraform init"
references:
  - https://opentofu.org/docs/language/settings/backends/configuration/
