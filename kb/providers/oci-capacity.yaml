format: 1
title: OCI has no capacity for the shape
match:
  message: Out of host capacity
causes:
  - id: no-hosts
    confidence: confirmed
    title: OCI has no free hosts for this shape in the availability domain
    explanation: It is common with Always Free Ampere shapes. The configuration is not at fault.
    fixes:
      - description: Retry later, or try another availability domain, region or shape, with fault_domain unset.
      - description: Pay As You Go accounts get capacity more readily, but are billed for use beyond the free allowance.
    examples:
      - log: |
          Error: 500-InternalError, Out of host capacity.
references:
  - https://github.com/jpetazzo/ampernetacle/issues/54
