format: 1
title: The TLS certificate is for another name
rank: family
match:
  message: 'x509: (certificate is valid for|certificate is not valid for any names|cannot validate certificate for|certificate relies on legacy Common Name)'
capture:
  - 'is valid for (?P<valid>[^ ]+(?:, [^ ]+){0,3}?)(?:, [^ ]+)*, not (?P<wanted>[\w.-]*\w)'
  - '(?:wanted to match|certificate for) (?P<wanted>[\w.-]*\w)'
causes:
  - id: no-alternative-names
    when: {message: legacy Common Name}
    confidence: confirmed
    title: The server's certificate has no subject alternative name
    explanation: Programs built with Go 1.15 or later ignore the Common Name, so this often starts after an upgrade.
    fixes:
      - description: Reissue the certificate with {net.host|the host name} as a subject alternative name (SAN).
    examples:
      - log: 'Error: Get "https://rota.example.com/": x509: certificate relies on legacy Common Name field, use SANs instead'
  - id: other-name
    confidence: likely
    title: The certificate does not cover {wanted|the name in the URL}
    explanation: >-
      The endpoint must be spelt with a host name that the certificate lists[[, such as {valid}]]. If those names are
      strangers to you, DNS or a proxy led to the wrong server.
    fixes:
      - description: >-
          Use a name from the certificate in the endpoint, or reissue it with this name or IP address as a SAN.
      - description: >-
          For a test server only, many providers have a setting that skips verification. Your credentials then go to
          whoever answers.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/21665
      - https://github.com/hashicorp/vault/issues/3545
    examples:
      - log: 'Error: Get "https://rota/api": x509: certificate is valid for rota.example.com, www.example.com, not rota'
        says: [does not cover rota, such as rota.example.com]
references: [https://pkg.go.dev/crypto/x509#Certificate.VerifyHostname]
