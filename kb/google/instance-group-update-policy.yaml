format: 1
title: A group's update policy is not valid
unmarked: true
match:
  message:
    - maxSurge|maxUnavailable
    - updatePolicy|managed instance group
  google.framing: .+
place:
  argument: update_policy
causes:
  - id: limits
    confidence: likely
    title: '`update_policy` has surge or unavailability limits that this group cannot use'
    explanation: >-
      In a regional group a fixed value must be 0 or at least the number of zones. Both cannot be 0, percentages
      need 10 instances, and RECREATE needs a surge of 0.
    fixes:
      - description: Adjust `max_surge_fixed` and `max_unavailable_fixed`.
    examples:
      - log: |
          Error: Error creating RegionInstanceGroupManager: googleapi: Error 400: Invalid value for field 'resource.updatePolicy.maxSurge.fixed': '1'. Fixed updatePolicy.maxSurge for regional managed instance group has to be either 0 or at least equal to the number of zones., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_region_instance_group_manager
