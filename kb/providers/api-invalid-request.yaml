format: 1
title: A provider's API rejected a value
rank: fallback
match:
  - api.status: 400|422
  - message:
      any:
        - \(invalid_input\b
        - Api validation failed
        - \bbad[ _]request\b
        - The request is invalid
        - code = (InvalidArgument|FailedPrecondition)
        - invalid argument\(s\)
        - Invalid request due to incorrect syntax
    block_type: resource|data
  - message: '(: |Code=)(invalid[ _]?(value|input|param|argument|request)|validation (failed|error))|\w is invalid\b'
    provider: (?!aws|azure|azapi|google|kube|helm|terraform).+
unless:
  message:
    any:
      - Failed to (query available|install provider|download module|get existing workspaces|(load|save|persist) state)
      - state lock
      - (local|remote)-exec
      - Error running command
      - ^Request failed with status code \d
  azure.sdk: .+
causes:
  - id: rejected-value
    confidence: possible
    title: The API rejected a value in {address|the request}
    explanation: >-
      A plan checks only the provider's schema; the service's own rules apply later. If the configuration has not
      changed, the API may have, and the provider is behind it.
    fixes:
      - description: >-
          Correct the field that the reply names, looking for empty strings and names given for IDs. If it names none,
          a debug log shows the request.
        commands:
          - tfdoctor run --debug -- {tool} {command|apply}
      - description: >-
          If you do not set that field, or this began with an upgrade, use the provider release that matches the
          server: upgrade it, or pin the last one that worked.
      - description: If nothing changed on your side, check the vendor's status page and retry later.
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new module
          release, pin the previous `version`; if the module is old, upgrade it.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: failed to create auto login application: the API returned an error: Api validation failed: mediated.

            with okta_app_auto_login.main,
            on main.tf line 1, in resource "okta_app_auto_login" "main":
      - log: |
          Error: 400 Bad Request: error creating Connect plugin
      - log: |
          Error: Post "https://api-de-fra-1.exoscale.com/v2/instance": invalid request: bad request

            with exoscale_compute_instance.web,
            on main.tf line 1, in resource "exoscale_compute_instance" "web":
references:
  - https://github.com/okta/terraform-provider-okta/issues/1934
  - https://github.com/okta/terraform-provider-okta/issues/578
