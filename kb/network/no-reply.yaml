format: 1
title: A request got no reply in time
rank: family
match:
  message:
    any:
      - Client\.Timeout (exceeded while awaiting headers|or context cancellation while reading body)
      - timeout awaiting response headers
unless: {message: while waiting for connection}
causes:
  - id: slow-or-filtered
    confidence: likely
    title: '{net.host|The server} did not answer before the HTTP client timed out'
    explanation: >-
      Either the network path is blocked or slow (a firewall, VPN, DNS or missing HTTPS_PROXY), or the server is
      overloaded. This is the limit for one request, which a `timeouts` block does not change.
    fixes:
      - description: Test from the same shell. If it is only slow, retry, or raise the request timeout where there is a setting.
        commands: ['curl -v {net.origin}']
      - description: If many resources fail, send fewer requests at once. A create that timed out may have succeeded; import it.
        when: {resource_type: .+}
        commands: ['{tool} {command|apply} -parallelism=2']
      - description: For a registry, allow more seconds.
        when: {net.host: registry\..*}
        commands: ['TF_REGISTRY_CLIENT_TIMEOUT=60 {tool} init']
    examples:
      - log: 'Error: Get "https://rota.example.com/": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
references:
  - https://github.com/launchdarkly/terraform-provider-launchdarkly/issues/311
  - https://opentofu.org/docs/cli/config/environment-variables/
