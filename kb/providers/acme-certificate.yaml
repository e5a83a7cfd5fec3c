format: 1
title: The ACME server did not issue the certificate
causes:
  - id: rate-limit
    match:
      - message: acme:error:rateLimited
        provider: acme
      - message:
          - acme:error:rateLimited
          - error (creating|renewing) certificate
    confidence: likely
    title: The certificate authority's rate limit for these names is used up
    explanation: Each recreation issues a new certificate, and the limits last for hours or days.
    fixes:
      - description: Wait until the time in the message, and use the staging server_url while testing.
    examples:
      - log: |
          Error: error creating certificate: acme: error: 429 :: urn:ietf:params:acme:error:rateLimited :: too many certificates already issued
      - log: |
          Error: error creating certificate: acme: error: 429 :: POST :: https://acme-v02.api.letsencrypt.org/acme/new-order :: urn:ietf:params:acme:error:rateLimited :: too many certificates (5) already issued for this exact set of identifiers in the last 168h0m0s

            with acme_certificate.web,
            on main.tf line 1, in resource "acme_certificate" "web":
  - id: challenge
    match:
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
      - log: |
          Error: error creating certificate: [web.example.com] acme: error presenting token: route53: failed to determine hosted zone ID

            with acme_certificate.web,
            on main.tf line 1, in resource "acme_certificate" "web":
references:
  - https://registry.terraform.io/providers/vancluever/acme/latest/docs/resources/certificate
