format: 1
title: Fastly's service version differs from the state
unmarked: true
causes:
  - id: duplicate
    match:
      message: Duplicate record
      provider: fastly
    confidence: likely
    title: The service version being cloned already holds this block
    explanation: It was changed in the UI, or a failed apply left a draft. Release 0.28.1 also had this bug.
    fixes:
      - description: >-
          Activate the version that matches the state, or remove the duplicate in Fastly, then upgrade the provider
          and run again.
    examples:
      - log: |
          Error: 409 - Conflict:

          Title:  Duplicate record
          Detail: Duplicate logging_syslog: 'audit'

            with fastly_service_vcl.site,
            on main.tf line 1, in resource "fastly_service_vcl" "site":
references:
  - https://registry.terraform.io/providers/fastly/fastly/latest/docs/resources/service_vcl
  - https://github.com/fastly/terraform-provider-fastly/issues/419
  - https://github.com/fastly/terraform-provider-fastly/issues/395
