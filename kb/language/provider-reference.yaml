format: 1
title: A provider is chosen by an expression, or repeated
match:
  - summary: ^Invalid provider configuration reference
  - summary: ^Reserved (argument|block type) name in provider block
  - summary: ^Alias required when using "for_each"
  - message: The provider argument requires a provider type name
unmarked: true
causes:
  - id: source-in-block
    when: {message: 'argument name "source" is reserved'}
    confidence: confirmed
    title: >-
      `source` belongs in `required_providers`, not in the `provider` block
    explanation: A provider block holds only settings, such as a region or credentials.
    fixes:
      - description: >-
          Move it to `terraform { required_providers { {block_name|NAME} = { source = "..." } } }`, and run init again.
    examples:
      - log: |
          Error: Reserved argument name in provider block

            on main.tf line 2, in provider "aws":
             2:   source = "hashicorp/aws"

          The provider argument name "source" is reserved for use by Terraform in a
          future version.
  - id: passed-twice
    match:
      summary: ^Duplicate provider address
    confidence: confirmed
    title: 'The `providers` map has one key twice'
    explanation: >-
      The key is the name that the module uses, and the value is your configuration. Each name can get only one.
    fixes:
      - description: >-
          Give the second its own key, such as `NAME.ALIAS`, which the module lists in `configuration_aliases`.
    examples:
      - files:
          main.tf: |
            module "queue" {
              source    = "acme/queue/aws"
              providers = { aws = aws, aws = aws }
            }
  - id: alias-name
    match:
      - summary: ^Invalid provider configuration alias
    confidence: confirmed
    title: 'An `alias` must be a plain name'
    explanation: >-
      It is used in references, as `NAME.ALIAS`, so it cannot start with a digit or hold a dot or a space. The
      name of the provider is not part of it.
    fixes:
      - description: >-
          Use letters, digits, `_` and `-`, starting with a letter.
    examples:
      - files:
          main.tf: |
            provider "acme" {
              alias = "acme.east"
            }
  - id: local-name
    match: {summary: ^Invalid provider local name, block_type: resource|data}
    confidence: confirmed
    title: The name of the provider holds a character that is not allowed
    explanation: >-
      It has only lower-case letters, digits and dashes. An alias follows it after a dot, not an underscore.
    fixes:
      - description: Write `provider = NAME` or `provider = NAME.ALIAS`.
    examples:
      - files:
          main.tf: |
            resource "acme_queue" "jobs" {
              provider = acme_east
            }
  - id: block-inside
    when: {summary: ^Reserved block type}
    confidence: confirmed
    title: 'A `provider` block cannot hold `lifecycle` or `locals`'
    explanation: >-
      It has only the settings of that provider. A missing `}` above can also put a block here.
    fixes:
      - description: >-
          Move `locals` to the top level, and `lifecycle` into the resources that it is meant for.
    examples:
      - log: |
          Error: Reserved block type name in provider block

            on main.tf line 2, in provider "random":
             2:   lifecycle {}

          The block type name "lifecycle" is reserved for use by Terraform in a future
          version.
      - files:
          main.tf: |
            provider "acme" {
              lifecycle {}
            }
  - id: repeated
    when: {summary: ^Reserved|^Alias}
    confidence: likely
    title: A `provider` block cannot take `count`, `depends_on` or, in Terraform, `for_each`
    explanation: >-
      Provider configurations are fixed before anything is evaluated. Only OpenTofu 1.9 and later can repeat one, with
      `alias` and `for_each`.
    fixes:
      - description: >-
          Write one block with an `alias` for each region or account, and call a module once for each. To make a
          provider wait for a resource, refer to that resource's attributes.
    examples:
      - log: |
          Error: Reserved argument name in provider block

            on main.tf line 1, in provider "random":
             1: provider "random" { for_each = {} }

          The provider argument name "for_each" is reserved for use by Terraform in a
          future version.
      - log: |
          Error: Alias required when using "for_each"

          The for_each argument is allowed only for provider configurations with an alias.
  - id: not-static
    unless: {summary: ^Reserved|^Alias}
    confidence: confirmed
    title: '`provider` takes only a bare `NAME` or `NAME.ALIAS`'
    explanation: It is resolved before variables exist, so it cannot be a conditional, a template or a lookup.
    fixes:
      - description: >-
          Put the variable part inside one provider block (such as its region), or write a resource or module call for
          each alias and switch them with `count`.
    examples:
      - log: |
          Error: Invalid provider configuration reference

            on main.tf line 1, in resource "random_pet" "a":
             1: resource "random_pet" "a" { provider = var.east ? random.a : random.b }

          The provider argument requires a provider type name, optionally followed by a
          period and then a configuration alias.
references:
  - https://opentofu.org/docs/language/meta-arguments/resource-provider/
  - https://opentofu.org/docs/language/providers/configuration/
