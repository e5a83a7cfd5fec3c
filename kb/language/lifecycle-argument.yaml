format: 1
title: A lifecycle setting that has no effect here
match:
  - summary: ^Redundant ignore_changes element
  - message: The lifecycle argument "(?P<name>\w+)" is defined only for managed resources
  - message: Data resources do not have lifecycle settings
  - summary: ^(Invalid|Deprecated) ignore_changes wildcard
  - message: form of ignore_changes wildcard
capture: ['The attribute (?P<name>\S+) is decided by the provider alone']
causes:
  - id: computed
    when: {summary: ^Redundant}
    confidence: confirmed
    title: Ignoring {name|this attribute} does nothing, because only the provider sets it
    explanation: '`ignore_changes` applies to arguments that you can configure.'
    fixes:
      - description: Remove it from the list; the plan will be the same.
    examples:
      - log: |
          Warning: Redundant ignore_changes element

            on main.tf line 1, in resource "terraform_data" "web":
             1: resource "terraform_data" "web" {

          Adding an attribute name to ignore_changes tells Terraform to ignore future
          changes to the argument in configuration after the object has been created,
          retaining the value originally configured.

          The attribute id is decided by the provider alone and therefore there can be
          no configured value to compare with. Including this attribute in
          ignore_changes has no effect. Remove the attribute from ignore_changes to
          quiet this warning.
  - id: wildcard
    when: {message: wildcard}
    confidence: confirmed
    title: '`ignore_changes = ["*"]` is the 0.11 spelling'
    explanation: The keyword `all` replaced it.
    fixes:
      - description: Write `ignore_changes = all`, with no brackets or quotes.
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
        safety: safe
    examples:
      - log: |
          Error: Invalid ignore_changes wildcard

            on main.tf line 3, in resource "terraform_data" "web":
             3:   ignore_changes = ["*"]

          The ["*"] form of ignore_changes wildcard is was deprecated and is now
          invalid. Use "ignore_changes = all" to ignore changes to all attributes.
  - id: data-source
    confidence: confirmed
    title: A data source has no lifecycle to customise
    explanation: It is read afresh on each plan, and accepts only `precondition` and `postcondition` there.
    fixes:
      - description: Remove the setting, or put it on the resource that uses the result.
        edit: remove-item
        with: {name: '{name}'}
    examples:
      - log: |
          Error: Invalid data resource lifecycle argument

            on main.tf line 4, in data "terraform_remote_state" "web":
             4:   ignore_changes = all

          The lifecycle argument "ignore_changes" is defined only for managed resources
          ("resource" blocks), and is not valid for data resources.
      - log: |
          Error: Unsupported lifecycle block

          Data resources do not have lifecycle settings, so a lifecycle block is not allowed.
references: ['https://opentofu.org/docs/language/resources/behavior/']
