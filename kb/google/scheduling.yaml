format: 1
title: The VM's scheduling settings conflict
unmarked: true
match:
  message:
    any:
      - do(es)? not support (live migration|onHostMaintenance)
      - must have.{0,40}(OnHostMaintenance|AutomaticRestart)
      - preemptible.{0,60}(automatic ?restart|OnHostMaintenance)
      - onHostMaintenance.{0,60}(TERMINATE|MIGRATE)
  google.framing: .+
place:
  argument: scheduling
causes:
  - id: conflict
    confidence: likely
    title: The `scheduling` block does not fit this kind of VM
    explanation: >-
      GPU and Spot VMs need `on_host_maintenance = "TERMINATE"`, and Spot also `preemptible = true` and `automatic_restart
      = false`. An ordinary E2 VM must use "MIGRATE".
    fixes:
      - description: Set those values in `scheduling`; the defaults are to migrate and restart.
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Instances with guest accelerators do not support live migration., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
