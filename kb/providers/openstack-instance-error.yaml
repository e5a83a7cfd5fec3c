format: 1
title: Nova could not build the instance
match:
  - message: No valid host was found
  - message: 'Error waiting for instance \S+ to become ready: unexpected state ''ERROR'''
causes:
  - id: build-failed
    confidence: likely
    title: Nova accepted the instance but could not schedule or build it
    explanation: >-
      Usually no host has room for the flavor in that availability zone. A failed volume or port binding ends the same
      way; the server's `fault` field says which.
    fixes:
      - description: Read the fault, then try a smaller flavor or another zone, or pass it to the operator.
        commands:
          - openstack server show SERVER -c fault
    references:
      - https://github.com/kubenow/KubeNow/issues/143
    examples:
      - log: |
          Error: Error waiting for instance (5b1c) to become ready: unexpected state 'ERROR', wanted target 'ACTIVE'. last error: %!s(<nil>)
      - log: |
          Error: No valid host was found.
references:
  - https://registry.terraform.io/providers/terraform-provider-openstack/openstack/latest/docs/resources/compute_instance_v2
