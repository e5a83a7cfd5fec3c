format: 1
title: A web firewall blocked the request
rank: family
overrides:
  - network/not-json
unless:
  message: (local|remote)-exec|Error running command
causes:
  - id: firewall
    match:
      message: Sorry, you have been blocked|Attention Required! . Cloudflare
      kind: diagnostic
    confidence: likely
    title: A web firewall in front of the API blocked the request, so it never arrived
    explanation: >-
      Permissions are not the cause. For one resource, a script or query in an argument looks like an attack; for
      every call, your address or country is blocked.
    fixes:
      - description: Try from another network, or without user_data and other such text, to tell which.
      - description: Ask the API's operator to allow it, quoting the Ray ID in the page.
    examples:
      - log: |
          Error: 403 Forbidden: <h1 data-translate="block_headline">Sorry, you have been blocked</h1>

            with ibm_is_instance.main,
            on main.tf line 1, in resource "ibm_is_instance" "main":
references:
  - https://github.com/cloudflare/workers-sdk/issues/13312
  - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5315
