format: 1
title: A name fails the provider's own check
unmarked: true
match:
  - message: '"(?P<argument>[\w.]+)" \("(?P<value>[^"]*)"\) doesn''t match regexp'
  - message: '"(?P<value>[^"]{0,100})" (?P<argument>project_id|name) must be [46] to 30'
unless:
  provider: (?!google).+
causes:
  - id: service-account
    when:
      argument: account_id
    confidence: confirmed
    title: '`{value|The account_id}` is not a valid service account ID'
    explanation: >-
      It takes 6 to 30 lower-case letters, digits and hyphens, starts with a letter, and is only the part before
      the @.
    fixes:
      - description: Shorten or correct `account_id`, including any prefix that a module adds.
    examples:
      - log: |
          Error: "account_id" ("ci_bot") doesn't match regexp "^[a-z](?:[-a-z0-9]{4,28}[a-z0-9])$"
  - id: full-name
    when:
      message: doesn.t match regexp "\^?\(*(\?:)?(projects|organizations|folders|billingAccounts)/
    confidence: likely
    title: '`{argument}` takes a full resource name, not a short name or email'
    explanation: The pattern in the message starts with the parent, such as projects/….
    fixes:
      - description: Pass the other resource's `name` or `id` attribute, such as google_service_account.NAME.name.
    examples:
      - log: |
          Error: "service_account_id" ("ci@shop.iam.gserviceaccount.com") doesn't match regexp "projects/(?:-|[a-z0-9-]+)/serviceAccounts/.+"
  - id: role
    when:
      argument: role_id
    confidence: confirmed
    title: '`{value|The role_id}` is not a valid custom role ID'
    explanation: >-
      Unlike most Google IDs it cannot have hyphens: it takes 3 to 64 letters, digits, underscores and dots, without
      roles/.
    fixes:
      - description: Use camelCase, or replace(ID, "-", "_").
    examples:
      - log: |
          Error: "role_id" ("log-reader") doesn't match regexp "^[a-zA-Z0-9_\\.]{3,64}$"
  - id: pattern
    unless:
      argument: account_id
    confidence: likely
    title: '`{argument}` has characters or a length that Google does not allow[[: `{value}`]]'
    explanation: >-
      Most IDs take only lower-case letters, digits and hyphens. Look for an underscore, a capital, an empty variable,
      or a path where a bare ID belongs.
    fixes:
      - description: Change the value to fit the rule in the message.
    examples:
      - log: |
          Error: "name" ("Core_VPC") doesn't match regexp "^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$"
      - log: |
          Error: "Shop_Prod" project_id must be 6 to 30 with lowercase letters, digits, hyphens and start with a letter. Trailing hyphens are prohibited.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_service_account
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/compute_network
examples:
  - log: |
      Error: "name" ("Web_1") doesn't match regexp "^[a-z]+$"

        with example_thing.main,
        on main.tf line 1, in resource "example_thing" "main":
         1: resource "example_thing" "main" {
    cause: null
