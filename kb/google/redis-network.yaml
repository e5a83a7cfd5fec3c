format: 1
title: A Memorystore instance cannot use the network
unmarked: true
causes:
  - id: shared
    match:
      message: authorized_network must exist in the same project
      google.framing: .+
    confidence: likely
    title: A Shared VPC network needs private services access
    explanation: The default mode, DIRECT_PEERING, works only with a network of the instance's own project.
    fixes:
      - description: >-
          Set connect_mode = "PRIVATE_SERVICE_ACCESS", and create the google_service_networking_connection in the host
          project first.
    examples:
      - log: |
          Error: Error creating Instance: googleapi: Error 400: authorized_network must exist in the same project as redis instance
  - id: name
    match:
      message: You must specify an authorized network|Network name is not valid|invalid authorized_network format
      resource_type: google_(redis|memcache)_instance
    confidence: likely
    title: '`authorized_network` is missing or is not a full network ID'
    explanation: A bare name is looked up in the instance's own project, which is wrong for a Shared VPC.
    fixes:
      - description: Set it to the network's `id`, projects/HOST_PROJECT/global/networks/NAME.
    references:
      - https://github.com/terraform-google-modules/terraform-google-memorystore/issues/59
    examples:
      - log: |
          Error: Error creating Instance: googleapi: Error 400: Network name is not valid. Specify a valid name and try again.

            with google_redis_instance.shop,
references:
  - https://github.com/terraform-google-modules/terraform-google-memorystore/issues/163
