format: 1
title: Terragrunt's provider cache server answers 423 Locked
overrides:
  - init/.*
unmarked: true
match:
  message: 'could not query provider registry for \S+: 423 Locked'
causes:
  - id: cache-server
    confidence: likely
    title: The 423 comes from Terragrunt's provider cache server, not from the registry
    explanation: >-
      The server gives that answer while it stores a provider, and Terragrunt normally hides it. Release 0.57.9 was
      reported to let it through.
    fixes:
      - description: Upgrade Terragrunt, or run without --provider-cache and TG_PROVIDER_CACHE.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing hashicorp/random v3.6.0: could not query provider
          registry for registry.terraform.io/hashicorp/random: 423 Locked
references:
  - https://github.com/gruntwork-io/terragrunt/issues/3100
  - https://github.com/gruntwork-io/terragrunt/blob/main/internal/providercache/providercache.go
