format: 1
title: The server refuses the TLS handshake
rank: family
match:
  message: 'remote error: tls: |tls: server selected unsupported protocol version|tls: no renegotiation'
causes:
  - id: client-certificate
    when: {message: 'tls: (bad certificate|certificate required|unknown certificate|expired certificate|revoked)'}
    confidence: likely
    title: '{net.host|The server} wants a client certificate, and got none that it accepts'
    explanation: This is the server's verdict on your certificate, so trusting its CA or turning verification off will not help.
    fixes:
      - description: Give the provider a current client certificate and key, issued by the CA that the server trusts.
    examples:
      - log: 'Error: Get "https://rota.example.com/": remote error: tls: certificate required'
  - id: no-common-settings
    unless: {message: 'certificate(?! is)'}
    confidence: possible
    title: '{net.host|The server} and the provider share no TLS version or cipher'
    explanation: >-
      Recent providers need TLS 1.2 with modern ciphers, which old appliances and inspecting proxies may lack. A load
      balancer with no certificate for this host name fails in the same way.
    fixes:
      - description: Test the handshake, then enable TLS 1.2 on the server or exempt it from the proxy.
        commands: ['openssl s_client -tls1_2 -connect {net.host}:{net.port|443} </dev/null']
      - description: If it began with a provider upgrade, pin the release that worked until the server has newer ciphers.
    references:
      - https://github.com/citrix/terraform-provider-citrixadc/issues/1340
      - https://github.com/ciscoecosystem/terraform-provider-aci/issues/52
    examples:
      - log: 'Error: Get "https://rota.example.com/": remote error: tls: handshake failure'
references: [https://pkg.go.dev/crypto/tls#Config]
