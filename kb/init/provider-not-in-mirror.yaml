format: 1
title: A provider is missing from the local mirror or plugin directory
unmarked: true
match:
  - message: was not found in any of the search locations
  - message: The following provider constraints are not met
capture:
  - (?:installing|versions for provider|package for) (?P<source_address>[\w.-]+(?:/[\w.-]+){1,2})
causes:
  - id: not-mirrored
    confidence: likely
    title: Installation is limited to local mirror folders, and they do not hold {source_address|the provider}
    explanation: >-
      -plugin-dir, a filesystem_mirror, or a copy under ~/.terraform.d/plugins turns off the registry for it. The
      folder must be laid out as HOST/NAMESPACE/NAME/VERSION/OS_ARCH/, and OpenTofu looks under registry.opentofu.org
      rather than registry.terraform.io.
    fixes:
      - description: Fill the mirror from a machine that can reach the registry.
        commands:
          - '{tool} providers mirror MIRROR_DIR'
      - description: >-
          Or allow downloads: drop -plugin-dir, or add `direct {}` to provider_installation in the CLI configuration.
    examples:
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider hashicorp/time: provider registry.terraform.io/hashicorp/time was not found in any of the search locations

            - /opt/mirror
      - log: |
          Missing required providers.

          The following provider constraints are not met by the currently-installed
          provider plugins:
references:
  - https://opentofu.org/docs/cli/config/config-file/
  - https://opentofu.org/docs/cli/commands/init/
