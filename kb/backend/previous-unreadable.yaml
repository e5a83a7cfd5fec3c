format: 1
title: The state cannot be read for a migration
rank: fallback
unmarked: true
match:
  - message: Error inspecting states in (the )?"(?P<backend>\w+)"
  - message: Prior to migration, \w+ inspects the source and destination
  - message: Error (inspecting state in|configuring the existing backend) "(?P<backend>\w+)"|Error loading previously
      configured backend
capture:
  - Error inspecting states in (the )?"(?P<backend>\w+)"
place:
  block: backend
causes:
  - id: one-side-unreadable
    confidence: likely
    title: init is migrating state and cannot read the old or the new backend
    explanation: >-
      It remembers the previous backend in .terraform/terraform.tfstate and reads both. Often the previous one no
      longer exists, or belongs to another account.
    fixes:
      - description: >-
          If the new location already has the right state (another environment, new credentials), switch without
          copying. Where it has none, the next plan creates everything again.
        commands:
          - '{tool} init -reconfigure'
      - description: If the state must move, use credentials that can read both locations.
    examples:
      - log: |
          Error: Error inspecting states in the "consul" backend:
              Unexpected response code: 403

          Prior to migration, Terraform inspects the source and destination states to determine what kind of migration steps need to be taken, if any.
      - log: |
          Error inspecting state in "s3": RequestError: send request failed
references:
  - https://opentofu.org/docs/cli/commands/init/
