format: 1
title: A provisioner's host is not a plain address
overrides:
  - network/.*
  - provisioner/host-unreachable
match:
  - message: '(timeout|interrupted) - last error: dial tcp:? (lookup|address) (?P<host>\S*(/|dhcp\b)\S*?):? '
causes:
  - id: not-an-address
    confidence: likely
    title: The connection's `host` is `{host}`, which is not a host name or IP address
    explanation: It must have no prefix length, scheme or resource path.
    fixes:
      - description: >-
          Use the attribute that holds the bare address, or cut the prefix length off with `split("/", ADDRESS)[0]`.
    examples:
      - log: |
          Error: remote-exec provisioner error

          timeout - last error: dial tcp: lookup 10.0.4.20/24: no such host
references:
  - https://opentofu.org/docs/language/resources/provisioners/connection/
