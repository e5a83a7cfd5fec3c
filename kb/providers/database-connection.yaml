format: 1
title: The database provider cannot reach its server
match:
  - message:
      - (connecting to PostgreSQL server|error detecting capabilities|could not connect to server|failed to connect to MySQL|could not start transaction)
      - dial tcp
  - message: 'dial tcp\S* \S+:(5432|3306):'
    provider: postgresql|mysql
unless:
  message: 'dial tcp: lookup'
causes:
  - id: no-host
    when:
      message: dial tcp\S* (127\.0\.0\.1|\[::1\])?:\d
    confidence: likely
    title: The database provider fell back to localhost, where no server is listening
    explanation: >-
      Its host is empty, or unknown because the server is being created or replaced in this plan. If you use a tunnel,
      it is not up.
    fixes:
      - description: >-
          Apply the server first with -target, or manage its databases and roles in a separate configuration.
    examples:
      - log: |
          Error: error detecting capabilities: error PostgreSQL version: dial tcp 127.0.0.1:5432: connect: connection refused
  - id: private
    unless:
      message: dial tcp\S* (127\.0\.0\.1|\[::1\])?:\d
    confidence: likely
    title: The database[[ at {net.ip}]] is not reachable from where {tool} runs
    explanation: >-
      The provider connects to the database port itself, so a private subnet, security group or firewall stops it even
      though the cloud's API works.
    fixes:
      - description: >-
          Run inside that network, or allow this machine's address. Through a bastion, open a SOCKS tunnel with ssh -D
          and set ALL_PROXY=socks5://127.0.0.1:PORT.
    examples:
      - log: |
          Error: Error connecting to PostgreSQL server db.example.com (scheme: postgres): dial tcp 10.0.3.7:5432: i/o timeout
      - log: |
          Error: error connecting to PostgreSQL server db.example.com (scheme: postgres): dial tcp 10.0.1.5:5432: i/o timeout

            with postgresql_role.app,
            on main.tf line 1, in resource "postgresql_role" "app":
references:
  - https://registry.terraform.io/providers/cyrilgdn/postgresql/latest/docs
  - https://registry.terraform.io/providers/petoju/mysql/latest/docs
