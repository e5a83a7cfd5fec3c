format: 1
title: The releases of a provider could not be listed
rank: fallback
unmarked: true
match:
  - message: Could not retrieve the list of available versions for provider
  - message: Failed to (query available|resolve) provider packages
  - message: Could not retrieve providers for locking
unless:
  message: could not (query|connect)|discovery document|failed to query provider mirror
capture:
  - (?:installing|versions for provider|package for) (?P<source_address>[\w.-]+(?:/[\w.-]+){1,2})
causes:
  - id: mirror-folder
    when:
      message: 'cannot search (?P<folder>\S+): '
    confidence: likely
    title: The local provider folder {folder} is missing or cannot be read
    explanation: >-
      It is a filesystem_mirror of the CLI configuration, a -plugin-dir, or one of the default plugin folders.
    fixes:
      - description: >-
          Create it or correct its path and owner, or take it out of the CLI configuration. `~` is not expanded
          there.
    examples:
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider hashicorp/aws: cannot search /opt/mirror: lstat /opt/mirror: no such file or directory
  - id: source-or-network
    confidence: possible
    title: init could not list the releases of {source_address|a provider}
    explanation: >-
      The end of the message says why. The usual reasons are a wrong source address, version constraints that no
      release meets, and no route to the registry or mirror.
    fixes:
      - description: See which modules ask for it, and with which constraints.
        commands:
          - '{tool} providers'
    examples:
      - log: |
          Error: Failed to query available provider packages
      - log: |
          Error: Could not retrieve providers for locking

          Terraform failed to fetch the requested providers for linux_amd64 in order to calculate their checksums
references:
  - https://opentofu.org/docs/language/providers/requirements/
