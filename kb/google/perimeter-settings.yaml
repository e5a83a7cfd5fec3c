format: 1
title: A service perimeter refers to something that is not there yet
unmarked: true
causes:
  - id: rule-project
    match:
      message: is not present in \W?ServicePerimeterConfig\.resources
      google.framing: .+
    confidence: likely
    title: An ingress or egress rule names a project that is not in the perimeter yet
    explanation: >-
      Projects added by separate google_access_context_manager_service_perimeter_resource resources join only after the
      perimeter and its rules exist.
    fixes:
      - description: List the projects in the perimeter's own `resources`, or add the rule in a second apply.
      - description: Or use "*" in the rule, which opens it to every project in the perimeter.
        safety: destructive
    examples:
      - log: |
          Error: Error creating ServicePerimeter: googleapi: Error 400: Invalid Directional Policies set in Perimeter 'accessPolicies/12/servicePerimeters/data': Error in IngressTo: 'projects/34' is defined in `IngressTo.resources`, but it is not present in `ServicePerimeterConfig.resources`.
  - id: bridge
    match:
      message: in a Service Perimeter Bridge but no regular Service Perimeter
      google.framing: .+
    confidence: likely
    title: A project of the bridge is not in a regular perimeter
    explanation: The bridge must be created after the regular perimeters, and destroyed before them.
    fixes:
      - description: Make the bridge depend on the perimeters that hold its projects, and run again.
    examples:
      - log: |
          Error: Error creating ServicePerimeter: googleapi: Error 400: A project is in a Service Perimeter Bridge but no regular Service Perimeter.
  - id: level
    match:
      message: Level name \S+ is not available in this Access Policy
      google.framing: .+
    confidence: likely
    title: The perimeter refers to an access level that does not exist yet, or is being deleted
    explanation: A level written as plain text gives no dependency on it.
    fixes:
      - description: >-
          Use the level resource's `.name` in access_levels. To delete a level, first take it out of the perimeter in an
          apply of its own.
    examples:
      - log: |
          Error: Error creating ServicePerimeter: googleapi: Error 400: Level name 'office' is not available in this Access Policy resource, but is referenced in 'status' field of Perimeter 'data'. If you are trying to delete a Level which is referenced in this Perimeter, you must first remove the reference.
references:
  - https://github.com/terraform-google-modules/terraform-google-vpc-service-controls/pull/109
  - https://github.com/terraform-google-modules/terraform-google-vpc-service-controls/issues/6
