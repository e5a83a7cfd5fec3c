format: 1
title: The caller does not own the domain
unmarked: true
match:
  message:
    any:
      - Caller is not authorized to administer the domain
      - must verify site or domain ownership
      - requires domain ownership verification
      - domain name owned by another user
      - Ownership for domain name .{1,200}cannot be verified
      - Another user owns the domain
      - verifyManagedZoneDnsNameOwnership
  google.framing: .+
causes:
  - id: owner
    confidence: confirmed
    title: The identity that runs {tool} is not a verified owner of the domain
    explanation: >-
      Ownership is per account and is kept in Search Console, not IAM. Verifying it as yourself does not cover a
      service account.
    fixes:
      - description: Verify the domain, and add that identity as an owner in Search Console.
      - description: A dot in a bucket's name makes it a domain name. Leave dots out unless you need that.
        when:
          message: bucket
    examples:
      - log: |
          Error: Error waiting to create DomainMapping: resource is in failed state "Ready:False", message: Caller is not authorized to administer the domain 'shop.example.com'.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_run_domain_mapping
  - https://github.com/hashicorp/terraform-provider-google/issues/19053
