format: 1
title: A provider's schema could not be loaded
rank: fallback
unmarked: true
match:
  - message: Failed to load plugin schemas
  - message: failed to instantiate provider .{0,200}to obtain schema
  - message: Could not load the schema for provider
capture:
  - instantiate provider "(?:[\w-]+\.[\w.]+/)?(?P<plugin>[^"]+)"
causes:
  - id: did-not-start
    confidence: possible
    title: '{plugin|The provider} did not start, or stopped before it described its resources'
    explanation: >-
      The configuration has not been evaluated yet, so the fault is in the installed binary or the machine: a damaged
      download, the wrong architecture, too little memory or security software.
    fixes:
      - description: Delete .terraform/providers, install again, and read the debug log if it still fails.
        commands:
          - '{tool} init'
          - TF_LOG=debug {tool} validate
    examples:
      - log: |
          Error: Failed to load plugin schemas

          Error while loading schemas for plugin components: 2 problems:
      - log: |
          Error: Failed to obtain provider schema

          Could not load the schema for provider registry.terraform.io/acme/widget: failed to instantiate provider "registry.terraform.io/acme/widget" to obtain schema
references:
  - https://github.com/hashicorp/go-plugin/blob/main/docs/internals.md
  - https://opentofu.org/docs/internals/debugging/
