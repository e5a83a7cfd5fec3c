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
          Error: Reserved block type name in provider block

            on main.tf line 2, in provider "random":
             2:   lifecycle {}

          The block type name "lifecycle" is reserved for use by Terraform in a future
          version.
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
