format: 1
title: The machine type is unavailable or does not fit
unmarked: true
match:
  - message:
      any:
        - (Machine|Accelerator) type .{0,120}does not exist in zone
        - Invalid machine type
        - (machineTypes|acceleratorTypes)/\S+ was not found
    google.framing: .+
  - message:
      any:
        - disk type cannot be used by
        - features .{0,120}(are|is) not compatible
        - not compatible with .{0,40}(machine type|architecture)
        - architecture .{0,60}not compatible
    google.framing: .+
causes:
  - id: combination
    when:
      message: cannot be used by|not compatible
    confidence: likely
    title: The machine type does not support this disk type, image or accelerator
    explanation: >-
      Newer series such as N4 and C4 take only Hyperdisk, Arm series need an arm64 image, and each GPU belongs
      to certain series.
    fixes:
      - description: Set a disk type and image that the series supports, or choose another `machine_type`.
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: pd-standard disk type cannot be used by n4-standard-2 machine type., badRequest
  - id: zone
    unless:
      message: cannot be used by|not compatible
    confidence: likely
    title: That machine or accelerator type is not offered in this zone
    explanation: >-
      Each zone has its own set, and a regional cluster or group needs the type in all of its zones. A misspelt
      name fails the same way.
    fixes:
      - description: Find a zone that has it.
        commands:
          - gcloud compute machine-types list --filter=name=TYPE
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'resource.machineType': 'zones/europe-west9-a/machineTypes/n1-standard-1'. Machine type with name 'n1-standard-1' does not exist in zone 'europe-west9-a'., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
