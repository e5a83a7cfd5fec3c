format: 1
title: The locked provider release is no longer offered
unmarked: true
match:
  message: the previously-selected version (?P<release>\S+) is no longer available
capture:
  - (?:installing|versions for provider|package for) (?P<source_address>[\w.-]+(?:/[\w.-]+){1,2})
causes:
  - id: not-offered
    confidence: likely
    title: The lock file selects {source_address|a provider} {release}, which the installation source does not offer
    explanation: >-
      The release was withdrawn, or a mirror or a copy under ~/.terraform.d/plugins holds other versions only and
      hides the registry.
    fixes:
      - description: Add that version to the mirror, or select an available one and commit the lock file.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider acme/ledger: the previously-selected version 1.4.0 is no longer available
references:
  - https://opentofu.org/docs/language/files/dependency-lock/
  - https://opentofu.org/docs/cli/config/config-file/
