format: 1
title: Helm provider 3 refuses its own plan for an argument
unmarked: true
match:
  - message:
      - 'planned an invalid value for \S*helm_release\.\S+\.(?P<argument>\w+):'
causes:
  - id: invalid-plan
    when:
      message:
        - 'planned an invalid value for \S*helm_release\.\S+\.(?P<argument>\w+):'
    confidence: likely
    title: Helm provider 3 mishandles `{argument}` when it is empty or differs from the state
    explanation: Version 2 took an empty string as unset, and modules often pass one.
    fixes:
      - description: >-
          Pass null in place of "" for `{argument}`, or leave it out. Upgrade the provider and the module, or pin the
          provider to 2.17.
    examples:
      - log: |
          Error: Provider produced invalid plan

          Provider "registry.terraform.io/hashicorp/helm" planned an invalid value for helm_release.shop.keyring: planned value cty.StringVal("") for a non-computed attribute.
references:
  - https://github.com/clouddrove/terraform-aws-eks-addons/pull/159
  - https://github.com/hashicorp/terraform-provider-helm/issues/1695
