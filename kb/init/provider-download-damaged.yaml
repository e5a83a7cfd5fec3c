format: 1
title: A provider package is damaged
unmarked: true
match:
  - message: Error while installing .{0,200}not a valid zip file
causes:
  - id: not-a-zip
    confidence: likely
    title: What was downloaded for the provider is not a zip archive
    explanation: A proxy or mirror answered with a web page, or the transfer or cached copy was cut short.
    fixes:
      - description: >-
          Delete .terraform/providers and the cached copy, and run init again. If it repeats, check what the proxy
          or mirror returns for the download.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing hashicorp/aws v5.1.0: zip: not a valid zip file
references:
  - https://opentofu.org/docs/internals/provider-registry-protocol/
  - https://opentofu.org/docs/cli/config/config-file/
