format: 1
title: The TLS certificate has expired or is not yet valid
rank: family
match:
  message: 'x509: (certificate has expired or is not yet valid|.{0,80}certificate is expired)'
capture: ['current time (?P<now>\S+) is (?:after|before) (?P<limit>[\w:+-]+)']
causes:
  - id: clock-behind
    when: {message: current time \S+ is before}
    confidence: likely
    title: This machine's clock is behind the certificate's start
    explanation: It reads {now}, and the certificate starts at {limit}. Clocks drift in WSL and in virtual machines that slept.
    fixes:
      - description: Synchronise the clock here, or on the server if it has just issued that certificate.
    examples:
      - log: 'Error: Get "https://rota.example.com/": x509: certificate has expired or is not yet valid: current time 2026-03-01T10:00:00Z is before 2026-03-02T00:00:00Z'
  - id: expired
    unless: {message: current time \S+ is before}
    confidence: likely
    title: The certificate of {net.host|the server}, or one in its chain, has expired
    explanation: If the server's own dates are fine, this machine's clock is wrong or its CA bundle holds an expired root.
    fixes:
      - description: Renew the certificate. If the server is not yours, tell its owner and retry later.
      - description: If other machines can connect, correct the clock here or update the ca-certificates package.
    references:
      - https://github.com/hashicorp/terraform/issues/31135
      - https://github.com/integrations/terraform-provider-github/issues/1619
    examples:
      - log: 'Error: Get "https://rota.example.com/": x509: certificate has expired or is not yet valid: current time 2026-03-01T10:00:00Z is after 2026-02-01T00:00:00Z'
references: [https://pkg.go.dev/crypto/x509#CertificateInvalidError]
