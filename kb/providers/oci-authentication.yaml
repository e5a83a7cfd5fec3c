format: 1
title: OCI did not accept the API key
unmarked: true
match:
  message:
    any:
      - 401-NotAuthenticated
      - 'Service error: ?NotAuthenticated'
      - 'Status: 401; Code: NotAuthenticated'
      - can not create client, bad configuration
place:
  block: provider
causes:
  - id: key
    confidence: likely
    title: The OCI user, tenancy, fingerprint and private key are incomplete or do not belong together
    explanation: >-
      The key must be the private PEM whose public half is uploaded to that user. A region that the tenancy is not
      subscribed to, or a clock five minutes off, fails too.
    fixes:
      - description: >-
          Copy the values from the API key's configuration preview in the console, and check private_key_path.
      - description: 'With auth = "SecurityToken", the session lasts an hour: sign in again.'
        commands:
          - oci session authenticate
    examples:
      - log: |
          Error: 401-NotAuthenticated, The required information to complete authentication was not provided or was incorrect.
references:
  - https://github.com/oracle/terraform-provider-oci/issues/571
  - https://github.com/oracle/terraform-provider-oci/issues/1459
