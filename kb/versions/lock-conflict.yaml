format: 1
title: The locked provider is outside the constraints
unmarked: true
match:
  - message: locked provider (?P<source_address>\S+) (?P<locked>\S+) does not match configured version constraint
      (?P<wanted>[^;]+)
  - message: 'provider (?P<source_address>\S+): locked version selection (?P<locked>\S+) doesn''t match the updated
      version constraints "(?P<wanted>[^"]+)"'
  - message: 'provider (?P<source_address>\S+): version constraints "(?P<wanted>[^"]+)" don''t match the locked
      version selection (?P<locked>[\w.-]*\w)'
causes:
  - id: constraints-conflict
    when:
      constraint.verdict: conflict
    confidence: confirmed
    title: No release of {source_address} satisfies both `{constraint.older}` and `{constraint.newer}`
    explanation: >-
      The lock file is not the obstacle, so `init -upgrade` alone will fail too. All modules share one release
      of a provider.
    fixes:
      - description: 'Relax `{constraint.older}`[[ at {constraint.older_place}]], or use a version of the module
          that accepts it. Then:'
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider
          hashicorp/random: locked provider registry.terraform.io/hashicorp/random 2.3.1
          does not match configured version constraint ~> 2.3, >= 3.0.0; must use
          terraform init -upgrade to allow selection of new versions
  - id: stale-lock
    when:
      constraint.text: .+
    unless:
      constraint.verdict: conflict
    confidence: confirmed
    title: The lock file holds {source_address} at {locked}, but the configuration now asks for `{wanted}`
    explanation: >-
      A constraint changed, here or in a module, and a plain init never moves a locked version.
    fixes:
      - description: Select a matching release, and commit .terraform.lock.hcl. This also upgrades other providers
          and modules within their constraints.
        commands:
          - '{tool} init -upgrade'
      - description: If the change was not meant, restore the constraint or pin the module that brought it.
    examples:
      - files:
          main.tf: |
            terraform {
              required_providers {
                random = {
                  source  = "hashicorp/random"
                  version = ">= 3.6"
                }
              }
            }
          .terraform.lock.hcl: |
            provider "registry.terraform.io/hashicorp/random" {
              version = "3.1.0"
            }
        line: 5
        says:
          - 3.1.0
      - log: |
          Error: Failed to query available provider packages

          Could not retrieve the list of available versions for provider
          hashicorp/random: locked provider registry.terraform.io/hashicorp/random 3.1.0
          does not match configured version constraint ~> 3.6; must use terraform init
          -upgrade to allow selection of new versions
      - log: |
          Error: Inconsistent dependency lock file

          The following dependency selections recorded in the lock file are inconsistent with the current configuration:
            - provider registry.terraform.io/hashicorp/aws: version constraints "~> 5.0" don't match the locked version selection 4.67.0
references:
  - https://opentofu.org/docs/language/files/dependency-lock/
