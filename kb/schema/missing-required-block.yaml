format: 1
title: A required nested block is missing
match:
  - message: At least (?P<least>\d+) "(?P<missing>[\w-]+)" blocks are required
  - summary: ^Insufficient (?P<missing>[\w-]+) blocks
  - message: A block of type "(?P<missing>[\w-]+)" is required here
  - message: '(?P<missing>[\w.]{1,200}):? (attribute supports|requires) (?P<least>\d+) item (as a )?minimum'
  - message: Block (?P<missing>\S+) must have a configuration value as the provider has marked it as required
unmarked: true
follows:
  - entry: language/(conditional-types|dynamic-for-each|null-dereference)
    same: [file, resource_type, block_name]
  - entry: schema/unsupported-(argument|block-type)
    same: [file, block_name, schema.name=schema.suggestion]
  - entry: schema/unsupported-(argument|block-type)
    same: [file, block_name, schema.name]
causes:
  - id: provider-block
    unless: {block_type: '(?!provider).+'}
    confidence: likely
    title: The provider's configuration has no `{schema.name}` block
    explanation: It is required even when empty. With no `provider` block, or only ones that have an `alias`, Terraform
      makes an empty default configuration, which lacks it too.
    fixes:
      - description: Put `{schema.name} {}` in every `provider` block for this provider, and keep one with no alias in
          the root module.
    examples:
      - log: |
          Error: Insufficient endpoint blocks

            on  line 0:
            (source code not available)

          At least 1 "endpoint" blocks are required.
      - log: |
          Error: Missing features block

          A block of type "features" is required here.
  - id: empty-dynamic
    when: {source: '^dynamic |^content |^[\w-]+ ?='}
    confidence: likely
    title: '`{schema.name}` came out with too few elements'
    explanation: The provider needs at least {least|1}, and the collection that it is built from is empty or too short.
    fixes:
      - description: Give that collection a value, or leave the enclosing block out when it is empty.
    examples:
      - log: |
          Error: Not enough list items

            with aws_db_subnet_group.main,
            on main.tf line 12, in resource "aws_db_subnet_group" "main":
            12:   subnet_ids = var.subnet_ids

          Attribute subnet_ids requires 1 item minimum, but config has only 0 declared.
  - id: not-set
    when: {block_type: '(?!provider).+'}
    unless: {source: '^dynamic |^content |^[\w-]+ ?='}
    confidence: confirmed
    title: '{schema.owner|This block} needs a `{schema.name}` block'
    explanation: The provider requires at least {least|1}.[[ {schema.provider} made it required {schema.change}.]][[ It
      became optional {schema.relaxed}.]] A `dynamic` block over an empty collection counts as none.
    fixes:
      - description: This code is in a downloaded module. Check the input that feeds the block; else upgrade the module, or
          pin the provider to an earlier release.
        when: {file: '.*\.terraform[/\\]modules[/\\].*'}
      - description: Add `{schema.name} { ... }`, with no equals sign, or see that its `for_each` is never empty.
    examples:
      - files:
          main.tf: |
            resource "aws_s3_bucket_versioning" "logs" {
              bucket = "logs"
            }
          .terraform.lock.hcl: |
            provider "registry.terraform.io/hashicorp/aws" {
              version = "6.46.0"
            }
        says: ['versioning_configuration { ... }']
      - log: |
          Error: Invalid Block

            with aws_s3_bucket_lifecycle_configuration.logs,
            on main.tf line 1, in resource "aws_s3_bucket_lifecycle_configuration" "logs":
             1: resource "aws_s3_bucket_lifecycle_configuration" "logs" {

          Block rule must have a configuration value as the provider has marked it as required
references:
  - https://opentofu.org/docs/language/expressions/dynamic-blocks/
  - https://github.com/hashicorp/terraform-plugin-sdk/blob/main/helper/schema/schema.go
  - https://github.com/cloudposse/terraform-aws-backup/issues/46
