format: 1
title: A provider takes too long to start
unmarked: true
match:
  message:
    - timeout while waiting for plugin to start
    - provider|terraform|tofu
capture:
  - instantiate provider "(?:[\w-]+\.[\w.]+/)?(?P<plugin>[^"]+)"
causes:
  - id: slow-start
    confidence: likely
    title: '{plugin|The provider} did not start within a minute'
    explanation: >-
      Large providers hang at start when an amd64 build runs under Rosetta on Apple silicon. Elsewhere, an antivirus
      scan or a machine short of CPU or memory delays them.
    fixes:
      - description: >-
          On a Mac, check that this says darwin_arm64. If not, install that build, delete .terraform/providers and
          run init.
        commands:
          - '{tool} version'
      - description: >-
          Otherwise exclude .terraform from antivirus scans, end leftover provider processes, or run fewer jobs
          at once.
    examples:
      - log: |
          Error: Failed to load plugin schemas

          Error while loading schemas for plugin components: Failed to obtain provider schema: Could not load the schema for provider registry.terraform.io/acme/ledger: failed to instantiate provider "registry.terraform.io/acme/ledger" to obtain schema: timeout while waiting for plugin to start
references:
  - https://github.com/hashicorp/go-plugin/blob/main/client.go
  - https://opentofu.org/docs/internals/debugging/
