format: 1
title: The DNS server refused a dynamic update
unmarked: true
causes:
  - id: refused
    match:
      message: 'Error (updating|deleting) DNS record: (\d \()?(REFUSED|NOTAUTH|dns: bad (authentication|signature|key))'
    confidence: likely
    title: The DNS server does not accept this key for updates to the zone
    explanation: >-
      The key's name, algorithm and secret must match the server's, and the server must be the zone's primary.
    fixes:
      - description: >-
          Check the provider's `update` block, with a final dot on key_name, and the zone's allow-update or
          update-policy.
    examples:
      - log: |
          Error: Error updating DNS record: 5 (REFUSED)
references:
  - https://registry.terraform.io/providers/hashicorp/dns/latest/docs
