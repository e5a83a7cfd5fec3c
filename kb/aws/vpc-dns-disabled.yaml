format: 1
title: The VPC has DNS host names turned off
match:
  - message: VPC does not support DNS resolution(, DNS| and/or) hostnames
  - message: requires both enableDnsSupport and enableDnsHostnames
causes:
  - id: hostnames
    confidence: confirmed
    title: The VPC has DNS host names or DNS support turned off
    explanation: >-
      Public databases and endpoints with private DNS need both, and aws_vpc leaves enable_dns_hostnames off by default.
    fixes:
      - description: Set enable_dns_hostnames = true and enable_dns_support = true on the VPC. This does not replace it.
    references:
      - https://github.com/hackoregon/civic-devops/issues/281
    examples:
      - log: |
          Error: creating RDS DB Instance (orders): InvalidVPCNetworkStateFault: Cannot create a publicly accessible DBInstance. The specified VPC does not support DNS resolution, DNS hostnames, or both. Update the VPC and then try again
            status code: 400, request id: 3f0c9d52-6b1e-4a77-9c40-2d8e5b7a1f63
      - log: |
          Error: Error creating VPC Endpoint: InvalidParameter: Enabling private DNS requires both enableDnsSupport and enableDnsHostnames VPC attributes set to true for vpc-0a1b2c3d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/vpc
