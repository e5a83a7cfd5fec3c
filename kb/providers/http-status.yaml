format: 1
title: The http data source got an error status
unmarked: true
match:
  - message: 'HTTP request error\. Response code: (?P<status>\d+)'
  - message:
      - Error making request
      - giving up after \d+ attempt
    provider: http
unless:
  message: dial tcp|x509:|Client\.Timeout|proxyconnect|protocol scheme
causes:
  - id: failed
    confidence: possible
    title: The URL of the http data source did not answer successfully[[ (HTTP {status})]]
    explanation: >-
      It is fetched on every plan, from the machine that runs {tool}. The URL has moved, needs a header, or its
      service is not up yet.
    fixes:
      - description: Try it with curl -i from there. For a service made in this run, add depends_on and a retry block.
    examples:
      - log: |
          Error: HTTP request error. Response code: 404
      - log: |
          Error: Error making request

            with data.http.check,
            on main.tf line 1, in data "http" "check":

          Error making request: GET https://app.example.com/health giving up after 1 attempt(s)
references:
  - https://registry.terraform.io/providers/hashicorp/http/latest/docs/data-sources/http
