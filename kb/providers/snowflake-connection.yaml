format: 1
title: The Snowflake provider cannot sign in
match:
  message:
    any:
      - '260000: account is empty'
      - '26000[12]: (user|password) is empty'
      - 261004 \(08004\)
      - 260008 \(08004\)
      - 390144 \(08004\)
      - 390100 \(08004\)
      - could not retrieve private key
place:
  block: provider
causes:
  - id: key
    when:
      message: 390144|private key
    confidence: likely
    title: Snowflake does not accept the private key for this user
    explanation: private_key takes the PEM text, with its line breaks, and its public half must be set on the user.
    fixes:
      - description: >-
          Use file() for the key and authenticator = "SNOWFLAKE_JWT", and compare the fingerprint with DESC USER.
    examples:
      - log: |
          Error: open snowflake connection: 390144 (08004): JWT token is invalid.
  - id: settings
    unless:
      message: 390144|private key
    confidence: likely
    title: The Snowflake account identifier, user or password is missing or wrong
    explanation: >-
      Version 1 and later build the host from organization_name and account_name, not from the account locator.
    fixes:
      - description: Set both, with `user` and its credential. For Private Link, set `host` too.
    examples:
      - log: |
          Error: open snowflake connection: 260000: account is empty
references:
  - https://registry.terraform.io/providers/snowflakedb/snowflake/latest/docs/guides/authentication_methods
