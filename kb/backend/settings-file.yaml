format: 1
title: A -backend-config file holds something that the backend does not take
overrides:
  - schema/unsupported-argument
  - schema/unsupported-block-type
match:
  - message: Blocks of type "(terraform|backend)" are not expected here
    file: .*(\.tfbackend|backend[^/]*\.(hcl|conf|config|tfvars))
  - message: Blocks of type "terraform" are not expected here
    file: (.*/)?backend[^/]*\.tf
    line: '1'
    command: init
unless:
  tool: terragrunt
causes:
  - id: whole-block
    when:
      message: Blocks of type "(terraform|backend)" are not expected here
    confidence: likely
    title: The -backend-config file holds a whole block
    explanation: It takes only the `name = value` lines from inside the backend block.
    fixes:
      - description: >-
          Remove the `terraform` and `backend` wrappers from it, and keep an empty backend block in a .tf file.
          A .tf file is loaded by itself: do not pass it to -backend-config.
    references:
      - https://github.com/hashicorp/terraform/issues/26301
    examples:
      - log: |
          Error: Unsupported block type

            on prod.tfbackend line 1:
             1: terraform {

          Blocks of type "terraform" are not expected here.
      - log: |
          Initializing the backend...

          Error: Unsupported block type

            on backend.tf line 1:
             1: terraform {

          Blocks of type "terraform" are not expected here.
  - id: other-backend
    match:
      message: An argument named "(?P<name>\w+)" is not expected here
      file: .*(\.tfbackend|backend[^/]*\.(hcl|conf|config|tfvars))
      command: init
    confidence: likely
    title: The selected backend has no setting `{name}`
    explanation: >-
      The file is checked against the type of the backend block, or against the local backend if there is none.
    fixes:
      - description: >-
          Declare the right backend in a .tf file, and keep only its settings, without input variables, in this
          file.
    examples:
      - log: |
          $ terraform init -backend-config=prod.tfbackend
          Error: Unsupported argument

            on prod.tfbackend line 1:
             1: bucket = "acme"

          An argument named "bucket" is not expected here.
references:
  - https://opentofu.org/docs/language/settings/backends/configuration/
