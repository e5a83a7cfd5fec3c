format: 1
title: The provider calls an API that the server does not offer
rank: fallback
overrides:
  - providers/api-rule
  - providers/api-invalid-request
  - providers/api-not-found
  - providers/api-forbidden
  - providers/api-method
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
  - id: retired
    match:
      - message: &retired
          any:
            - (endpoint|API|operation|feature) (has been|was|is) (deprecated|removed|retired|sunset|discontinued|no longer (available|supported))
            - \b410 Gone
            - Version \S+ of \S+ is no longer available
            - is being deprecated\. Creating new
        block_type: resource|data|provider
      - message: *retired
        api.call: .+
    confidence: possible
    title: The service has retired the API that this provider release calls
    explanation: The configuration need not have changed for this to start.
    fixes:
      - description: Upgrade the provider, and move to the resource that its upgrade guide names as the replacement.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: failed to create email sender: the API returned an error, Status: 410 Gone

            with okta_email_sender.main,
            on main.tf line 1, in resource "okta_email_sender" "main":
  - id: version
    match:
      message:
        any:
          - (API|server) version .{0,30}(is not supported|is too old|unsupported)
          - unsupported (API|server) version
          - (only supported|only available) (on|in|from|since|for) [\w ]{1,30} v?\d+(\.\d+)* (and|or) (higher|later|above|newer)
          - requires [\w ]{1,30}version .{0,12}\d+\.\d
          - requires \w+ v?\d+\.\d[\d.]* or (newer|later|higher)
          - not supported by (your \w+|this) version
          - \w version must be at least \d
          - supported starting from version
      block_type: resource|data|provider
    confidence: possible
    title: The server's version is not one that this provider release or feature supports
    explanation: Providers are written against a range of server releases.
    fixes:
      - description: >-
          Upgrade the server, remove the setting that needs the newer one, or pin a provider release made for your
          version.
    examples:
      - log: |
          Error: multi-writer disk_sharing is only supported on vSphere 6 and higher

            with vsphere_virtual_machine.db,
            on main.tf line 1, in resource "vsphere_virtual_machine" "db":
      - log: |
          Error: MAX_STATEMENT_TIME requires MariaDB 10.1.1 or newer (current version: 8.0.36)

            with mysql_user.main,
            on main.tf line 1, in resource "mysql_user" "main":
  - id: hosted
    match:
      - message: &hosted (Online|Cloud|SaaS) does not support accessing this API|only (supported|available) (in|on|for) self-(hosted|managed)
        block_type: resource|data|provider
      - message: *hosted
        api.call: .+
    confidence: likely
    title: The hosted service blocks the API that {resource_type|this resource} uses
    explanation: The resource works only with a self-hosted server, and every later plan fails while refreshing it.
    fixes:
      - description: >-
          Remove it from the configuration and the state, and make the setting in the web interface. Whatever is left
          of it then goes unmanaged.
        commands:
          - '{tool} state rm {address|ADDRESS}'
        safety: destructive
    references:
      - https://github.com/jfrog/terraform-provider-project/issues/221
      - https://registry.terraform.io/providers/jfrog/artifactory/latest/docs/resources/proxy
    examples:
      - log: |
          Error: failed to retrieve data from API: /artifactory/api/system/configuration during Read: {"errors": [{"status": 400, "message": "Artifactory Online does not support accessing this API endpoint"}]}

            with artifactory_proxy.main,
            on main.tf line 1, in resource "artifactory_proxy" "main":
references:
  - https://github.com/okta/terraform-provider-okta/issues/1537
  - https://github.com/mongodb/terraform-provider-mongodbatlas/issues/4251
