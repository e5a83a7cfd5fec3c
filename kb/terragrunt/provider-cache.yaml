format: 1
title: Terragrunt's provider cache server failed
rank: fallback
unmarked: true
match:
  - message: unable to cache provider
  - message: Provider cache error for
  - message: unable to acquire lock file \S+ \(already locked\?\)|error starting terragrunt cache server|not found
      provider download url
causes:
  - id: server
    confidence: possible
    title: Terragrunt's provider cache server could not store a provider
    explanation: >-
      It downloads providers itself, so a mirror, proxy or credential that works for Terraform can still fail here.
    fixes:
      - description: >-
          Run once without --provider-cache and TG_PROVIDER_CACHE. If that works, empty the provider cache folder
          and upgrade Terragrunt.
    examples:
      - log: |
          10:15:02.310 ERROR  unable to cache provider: registry.terraform.io/hashicorp/aws v6.2.0 err: zip: not a valid zip file
      - log: |
          10:15:02.310 ERROR  Provider cache error for registry.terraform.io/hashicorp/aws v5.80.0
      - log: |
          10:15:02.310 ERROR  error starting terragrunt cache server
references:
  - https://docs.terragrunt.com/features/caching/provider-cache-server/
  - https://github.com/gruntwork-io/terragrunt/issues/5817
