format: 1
title: The database refused a statement
unless:
  message: googleapi|Error waiting for Delet
causes:
  - id: busy
    match:
      message: 'pq: (source )?database \S+ is being accessed by other users'
      kind: diagnostic
    confidence: likely
    title: Sessions are still connected to the database
    explanation: PostgreSQL cannot drop, rename or copy a database that is in use.
    fixes:
      - description: Stop its clients, and point the provider's `database` at another one.
      - description: Or end their sessions with pg_terminate_backend, which loses their open transactions.
        safety: destructive
    examples:
      - log: |
          Error: Error dropping database: pq: database "shop" is being accessed by other users
  - id: concurrent
    match:
      message: 'pq: (tuple concurrently updated|deadlock detected)'
      kind: diagnostic
    confidence: likely
    title: Several grants changed the same catalog row at once
    explanation: Resources are applied in parallel, and PostgreSQL does not queue changes to privileges.
    fixes:
      - description: Apply one at a time, or chain the grants with depends_on.
        commands:
          - '{tool} {command|apply} -parallelism=1'
    examples:
      - log: |
          Error: could not execute revoke query: pq: tuple concurrently updated
  - id: missing
    match:
      message: 'pq: (?P<what>role|database|schema|relation) (?P<name>\S+) does not exist'
      kind: diagnostic
    confidence: likely
    title: The PostgreSQL {what|object} {name|that is named} does not exist yet
    explanation: >-
      A name written as text creates no dependency, and case matters. With no `database`, the provider connects to
      `postgres`.
    fixes:
      - description: >-
          Create it first and refer to its resource's name, and set `database` on both the provider and the resource.
    examples:
      - log: |
          Error: could not execute grant query: pq: role "reader" does not exist
  - id: extension
    match:
      message: could not open extension control file|extension \S+ is not (available|allow-listed)
      kind: diagnostic
    confidence: likely
    title: The extension is not installed or not allowed on this server
    explanation: Managed servers offer a fixed list; Azure also needs it in the azure.extensions parameter.
    fixes:
      - description: Install its package on the server or allow it in the server's parameters, and check the name.
    examples:
      - log: |
          Error: pq: extension "vector" is not available
  - id: mysql-user
    match:
      message: \b1396\b.{0,30}Operation (CREATE|DROP|ALTER) USER failed
      kind: diagnostic
    confidence: likely
    title: The MySQL user already exists, or is already gone
    explanation: A user is the pair of name and host.
    fixes:
      - description: Import an existing user as NAME@HOST.
      - description: Take a missing one out of the state. One that still exists would go unmanaged.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/10899
    examples:
      - log: |
          Error: Error 1396 (HY000): Operation CREATE USER failed for 'shop'@'%'
  - id: mysql-grant
    match:
      message: Error 114[17]\b.{0,12}There is no such grant defined
      kind: diagnostic
    confidence: likely
    title: The grant in the state no longer exists for that user and host
    explanation: It was revoked by hand, or the user was recreated or has another `host`.
    fixes:
      - description: Match `host` to the user's.
      - description: >-
          Or take the grant out of the state and run again. Any privileges that it still gives go unmanaged.
        safety: destructive
    examples:
      - log: |
          Error: Error 1141 (42000): There is no such grant defined for user 'shop' on host '%'
  - id: mysql-tls
    match:
      message: Connections using insecure transport are prohibited|SSL connection is required\. Please specify SSL options
      kind: diagnostic
    unless:
      message: 'pq: '
    confidence: likely
    title: The MySQL server requires TLS
    explanation: The provider connects without it by default.
    fixes:
      - description: Set tls = "true" in the provider block.
    examples:
      - log: |
          Error: Error 3159: Connections using insecure transport are prohibited while --require_secure_transport=ON.
  - id: mysql-syntax
    match:
      message: Error 1064\b.{0,12}You have an error in your SQL syntax
      kind: diagnostic
    confidence: possible
    title: The provider's SQL does not suit this server, or a name or privilege is malformed
    explanation: >-
      MySQL 8 and MariaDB differ in their user and grant statements, and the archived hashicorp/mysql provider
      predates much of that.
    fixes:
      - description: >-
          Check the text after "near" against your privileges and names, and use a current release of petoju/mysql.
    examples:
      - log: |
          Error: Error 1064: You have an error in your SQL syntax; check the manual near 'PASSWORD("x")' at line 1
references:
  - https://registry.terraform.io/providers/cyrilgdn/postgresql/latest/docs
  - https://registry.terraform.io/providers/petoju/mysql/latest/docs
examples:
  - log: |
      Error: error detecting capabilities: error PostgreSQL version: pq: SSL connection is required. Please specify SSL options and retry.
    cause: null
