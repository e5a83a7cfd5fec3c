format: 1
title: Google's front end refuses this client
unmarked: true
match:
  message:
    - Your client does not have permission to get URL
    - googleapi
  google.framing: .+
causes:
  - id: source-address
    confidence: likely
    title: Google blocks requests from this machine's public IP address
    explanation: >-
      The reply is an HTML page from Google's front end, not an IAM refusal. It usually means that the address
      is placed in a restricted region, which also happens by mistake to some hosting and VPN ranges.
    fixes:
      - description: >-
          Retry, since on shared CI runners it can come and go. If it stays, run from another network, and report a
          wrongly located address to Google.
    examples:
      - log: |
          Error: Error reading Project: googleapi: got HTTP response code 403 with body: <!DOCTYPE html><p>Your client does not have permission to get URL <code>/v1/projects/shop-prod</code> from this server.
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/13730
