format: 1
title: The ACME server did not issue the certificate
match:
  - message: acme:error:rateLimited
    provider: acme
  - message:
      - acme:error:rateLimited
      - error (creating|renewing) certificate
  - message: &challenge
      any:
        - time limit exceeded
        - NXDOMAIN looking up TXT
        - (No|Incorrect) TXT record
        - error presenting token
        - could not find (the start of authority|zone)
    provider: acme
  - message:
      - *challenge
      - error (creating|renewing) certificate|one or more domains had a problem
causes:
  - id: rate-limit
    when:
      message: acme:error:rateLimited
    confidence: likely
    title: The certificate authority's rate limit for these names is used up
    explanation: Each recreation issues a new certificate, and the limits last for hours or days.
    fixes:
      - description: Wait until the time in the message, and use the staging server_url while testing.
    examples:
      - log: |
          Error: error creating certificate: acme: error: 429 :: urn:ietf:params:acme:error:rateLimited :: too many certificates already issued
  - id: challenge
    when:
      message: *challenge
    confidence: likely
    title: The DNS challenge record was not created in, or not seen in, the public zone
    explanation: >-
      The challenge uses its own DNS credentials, from dns_challenge.config. A private zone or internal resolver of
      the same name hides the record.
    fixes:
      - description: >-
          Check those credentials and the domain's delegation, and set recursive_nameservers to public resolvers.
      - description: >-
          If the record appears late, raise the DNS provider's *_PROPAGATION_TIMEOUT in dns_challenge.config.
    references:
      - https://github.com/vancluever/terraform-provider-acme/issues/124
      - https://github.com/vancluever/terraform-provider-acme/issues/159
    examples:
      - log: |
          Error: error creating certificate: error: one or more domains had a problem: [web.example.com] time limit exceeded: last error: NS ns1.example.com. did not return the expected TXT record
references:
  - https://registry.terraform.io/providers/vancluever/acme/latest/docs/resources/certificate
