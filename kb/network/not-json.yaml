format: 1
title: The provider got a web page instead of the API's JSON
rank: family
match:
  message: invalid character '<' looking for beginning of value
unless: {summary: Error in function call}
causes:
  - id: html-reply
    confidence: likely
    title: The endpoint answered with an HTML page, not the API
    explanation: The base URL lacks its API path or is wrong, or a login page, proxy or gateway error page is in the way.
    fixes:
      - description: Check the provider's URL, its API path included, and credentials. A debug log shows the page.
        commands:
          - tfdoctor run --debug -- {tool} {command|plan}
      - description: >-
          If only one resource fails, the page is an error reply to that request: check its arguments, and upgrade the
          provider.
    examples:
      - log: "Error: listing teams: invalid character '<' looking for beginning of value"
references:
  - https://github.com/claranet/terraform-provider-zabbix/issues/57
