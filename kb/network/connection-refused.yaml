format: 1
title: Nothing listens at the endpoint
rank: family
match:
  message: 'dial tcp\S* \S+ (connect: |getsockopt: |connectex: No connection could be made because the target machine actively |)(connection refused|refused it)'
unless: {message: 'lookup \S+ on '}
causes:
  - id: emulator
    when:
      net.port: '4566'
    confidence: likely
    title: LocalStack is not running on port 4566 where {tool} looks for it
    explanation: The provider's endpoints point at the emulator, which is down or outside this container.
    fixes:
      - description: Start its container, and read its log if it keeps restarting.
        commands:
          - docker ps -a
    references:
      - https://github.com/devopshobbies/aws-localstack-lab/issues/7
    examples:
      - log: |
          Error: Post "http://localhost:4566/": dial tcp 127.0.0.1:4566: connect: connection refused
  - id: localhost
    when: {net.ip: '127\.0\.0\.1|\[::1\]'}
    confidence: likely
    title: The provider called localhost[[:{net.port}]], where nothing is running
    explanation: >-
      Most providers fall back to localhost when their host is unset, or comes from a resource that is not yet created
      or is being replaced. If you did mean a local service or tunnel, it is down, or outside this container.
    fixes:
      - description: >-
          Set the provider's host to a value known at plan time, applying the server first if need be, or start the
          local service.
    examples:
      - log: 'Error: Get "http://localhost:9000/teams": dial tcp [::1]:9000: connect: connection refused'
  - id: not-listening
    unless: {net.ip: '127\.0\.0\.1|\[::1\]'}
    confidence: likely
    title: '{net.host|The host} is reachable, but nothing accepts connections[[ on port {net.port}]]'
    explanation: >-
      The service is stopped or still starting, the port is wrong, or a firewall rejects it. A server created in the
      same run counts as ready before its software is.
    fixes:
      - description: Check the address and that the service is running, then run again.
        commands: ['nc -vz {net.host} {net.port}']
    examples:
      - log: 'Error: Get "https://rota.example.com/teams": dial tcp 198.51.100.7:443: connect: connection refused'
        says: [nc -vz rota.example.com 443]
references: [https://opentofu.org/docs/language/providers/configuration/]
