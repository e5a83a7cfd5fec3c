format: 1
title: No release of a provider matches the constraints
unmarked: true
match:
  - message: no available releases match the given constraints
  - message: No provider "(?P<source_address>[\w-]+)" plugins meet the constraint "(?P<wanted>[^"]*)"
capture:
  - versions for provider (?P<source_address>[\w.-]+(?:/[\w.-]+){1,2})
  - given constraints (?P<wanted>[\d.,<>=!~ ]*\d(?:-\w+)?)
causes:
  - id: conflict
    when:
      constraint.verdict: conflict
    confidence: confirmed
    title: '`{constraint.older}` and `{constraint.newer}` cannot both hold for {source_address|the provider}'
    explanation: >-
      The root module and all that it calls share one release of a provider, and their constraints exclude each
      other. Deleting the lock file will not help.
    fixes:
      - description: Relax `{constraint.older}`[[ at {constraint.older_place}]], or pin the module that asks for
          `{constraint.newer}`[[ ({constraint.newer_place})]] to an older version. The first command shows who
          asks for what.
        commands:
          - '{tool} providers'
          - '{tool} init -upgrade'
    examples:
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = {
                  source  = "hashicorp/random"
                  version = "~> 2.3"
                }
              }
            }

            module "names" {
              source = "./names"
            }
          names/main.tf: |
            terraform {
              required_providers {
                random = {
                  source  = "hashicorp/random"
                  version = ">= 3.0"
                }
              }
            }
        says:
          - names/main.tf:5
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider
          hashicorp/random: no available releases match the given constraints >= 2.0.0,
          ~> 2.3, >= 3.0.0
        says:
          - '`~> 2.3` and `>= 3.0.0`'
  - id: not-offered
    unless:
      constraint.verdict: conflict
    confidence: likely
    title: No release of {source_address|the provider} that is on offer matches `{constraint.text|the constraints}`
    explanation: >-
      The version may be mistyped, be Terraform's own or a module's, belong to another namespace, or be missing
      from your mirror. A prerelease is chosen only by an exact constraint.
    fixes:
      - description: Compare the constraints with the provider's published releases, and correct the version or
          the source.
        commands:
          - '{tool} providers'
    examples:
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider
          hashicorp/random: no available releases match the given constraints 37.2.0
      - log: |
          No provider "aws" plugins meet the constraint "~> 9.0".
references:
  - https://opentofu.org/docs/language/expressions/version-constraints/
  - https://opentofu.org/docs/language/providers/requirements/
