format: 1
title: The change needs the VM to stop
unmarked: true
match:
  message: Changing the machine_type.{0,400}requires stopping it|set allow_stopping_for_update = true
causes:
  - id: not-allowed
    confidence: confirmed
    title: This change needs the VM stopped, and the resource does not allow that
    explanation: >-
      Machine type, service account, scopes and some network settings cannot change on a running instance.
    fixes:
      - description: If a restart is acceptable, add this to the instance. Otherwise undo the change.
        hcl: |
          allow_stopping_for_update = true
    examples:
      - log: |
          Error: Changing the machine_type, min_cpu_platform, service_account, enable_display or shielded_instance_config on a started instance requires stopping it. To acknowledge this, please set allow_stopping_for_update = true in your config.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
