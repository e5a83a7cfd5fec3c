format: 1
title: The endpoint does not offer this call
rank: fallback
match:
  - api.status: 405|501|410
    block_type: resource|data
  - message: Method ?Not ?Allowed|method \w+ is (not allowed|required)
    api.call: .+
  - message: the server does not allow this method on the requested resource|code = Unimplemented
    kind: diagnostic
unless:
  message:
    any:
      - Failed to (query available|install provider|download module|get existing workspaces|(load|save|persist) state)
      - state lock
      - (local|remote)-exec
      - Error running command
      - googleapi
      - 'operation error '
      - 'status code: \d+, request id'
  azure.sdk: .+
  google.framing: .+
causes:
  - id: no-such-call
    confidence: possible
    title: The provider's URL is wrong, or this server version does not offer the call
    explanation: >-
      A missing base path, a redirect from http to https, or an empty ID sends the request to the wrong place.
      Otherwise the endpoint is retired, or newer than your server.
    fixes:
      - description: >-
          Check the provider's base URL and the IDs in the resource, then upgrade the provider or pin one that matches
          the server's version.
    examples:
      - log: |
          Error: API (405): HTTP method POST is required

            with sonarcloud_user_group.main,
            on main.tf line 1, in resource "sonarcloud_user_group" "main":
      - log: |
          Error: could not create repository 'images': HTTP: 405, <span class="title">Error 405</span> <span class="description">Method Not Allowed</span>
      - log: |
          Error: the server does not allow this method on the requested resource
references:
  - https://github.com/airbytehq/airbyte/issues/35357
  - https://github.com/rewe-digital/terraform-provider-sonarcloud/issues/20
