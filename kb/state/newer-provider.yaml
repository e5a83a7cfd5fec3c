format: 1
title: The state was written by a newer provider
unmarked: true
match:
  - message: managed by newer provider version
  - message: was created by a newer provider version than is currently selected
capture:
  - current state of (?P<resource>\S+)
causes:
  - id: downgraded
    confidence: likely
    title: '{resource|A resource} was last written by a newer provider than the one installed'
    explanation: >-
      Providers upgrade state but cannot downgrade it. Another machine or branch applied with a later version, or
      the constraint or lock file was rolled back.
    fixes:
      - description: Raise the version constraint to that release or later, install it, and commit the lock file.
        commands:
          - '{tool} init -upgrade'
      - description: >-
          To stay on the old provider, back up the state, remove the resource from it and import it again. Values that
          the API does not return, such as passwords, are lost from the state.
        safety: destructive
      - description: >-
          If it began with a provider upgrade, that release has a bug: return to the one before, or move on to a
          fixed one.
    references:
      - https://github.com/exoscale/terraform-provider-exoscale/issues/525
    examples:
      - log: |
          Error: Resource instance managed by newer provider version

          The current state of aws_db_instance.main was created by a newer provider version than is currently selected. Upgrade the aws provider to work with this state.
references:
  - https://opentofu.org/docs/language/files/dependency-lock/
