format: 1
title: The subnetwork is missing or in the wrong place
unmarked: true
match:
  message:
    any:
      - Subnetwork (should|must) be specified for custom
      - requires specifying a subnetwork
      - referenced subnetwork resource cannot be found
      - subnetworks/\S+ was not found
      - Scope of the specified subnetwork doesn't match
      - Subnetwork does not belong to the network
      - Cross-project references for this resource are not allowed
      - Subnetwork .{0,100}(does not exist|is not valid for Network)
  google.framing: .+
causes:
  - id: custom-mode
    when:
      message: be specified for custom|requires specifying a subnetwork
    confidence: confirmed
    title: A custom-mode VPC needs an explicit `subnetwork`
    explanation: Only auto-mode networks choose a subnet for you.
    fixes:
      - description: Set `subnetwork` to the `self_link` of a subnet in the resource's region.
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'resource.networkInterfaces[0]': ''. Subnetwork should be specified for custom subnetmode network, invalid
  - id: elsewhere
    confidence: likely
    title: The subnetwork does not exist yet, or is not in this resource's region, project or network
    explanation: >-
      A name written as a string does not wait for the subnet to be created, and is looked up in the resource's own
      project and region.
    fixes:
      - description: >-
          If this configuration creates the subnet, refer to its `self_link` or its module's output, or add
          depends_on. A second apply then passes.
      - description: >-
          Otherwise use a zone in the subnet's region and the network that it belongs to. For Shared VPC, attach the
          service project and set `subnetwork_project`.
    references:
      - https://github.com/hashicorp/terraform-provider-google/issues/7895
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'resource.networkInterfaces[0].subnetwork': 'projects/shop-prod/regions/us-east1/subnetworks/app'. The referenced subnetwork resource cannot be found., invalid
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_instance
