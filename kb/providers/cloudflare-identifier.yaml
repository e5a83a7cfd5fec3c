format: 1
title: Cloudflare does not recognise an ID in the path
match:
  message: Could not route to \S+ perhaps your object identifier is invalid|Invalid (zone|account) identifier
causes:
  - id: wrong-id
    confidence: likely
    title: zone_id or account_id is not a Cloudflare ID
    explanation: >-
      Each is 32 hexadecimal characters. A domain name or an empty string ends up in the URL instead, as does a record
      name given as an import ID.
    fixes:
      - description: Copy the ID from the zone's overview page, or take it from a cloudflare_zone data source.
    examples:
      - log: |
          Error: Could not route to /zones/example.com/dns_records, perhaps your object identifier is invalid? (7003)
references:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/192
  - https://github.com/cloudflare/cloudflare-go/issues/118
