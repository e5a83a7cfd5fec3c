format: 1
title: No release of a module meets its version constraint
unmarked: true
match:
  - message: Unresolvable module version constraint
  - message: There is no available version of module
  - message: no versions for "[^"]+" found matching "|module "[\w./-]+" version "[^"]+" not found
  - message:
      - loading modules
      - no version found matching constraint
capture:
  - newest available version is (?P<newest>\d[\w.-]*\w)
causes:
  - id: no-release
    confidence: confirmed
    title: No published release of the module meets its `version`[[; the newest is {newest}]]
    explanation: >-
      The constraint names a release that the registry does not have. It is the module's own version, not the provider's,
      and a prerelease matches only an exact constraint.
    fixes:
      - description: Set `version` to a published release, then install it.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Unresolvable module version constraint

          There is no available version of module "registry.terraform.io/acme/queue/aws" (main.tf:1) which matches the given version constraint. The newest available version is 2.3.1.
        says:
          - 2.3.1
      - log: |
          Error downloading modules: Error loading modules: no versions for "acme/vpc/aws" found matching "9.0"
      - log: |
          Error downloading modules: Error loading modules: no version found matching constraint "~> 9.0"
references:
  - https://opentofu.org/docs/language/modules/syntax/
  - https://opentofu.org/docs/language/expressions/version-constraints/
