format: 1
title: The plan would destroy a protected resource
unmarked: true
match:
  - message: Instance cannot be destroyed
  - message: has (lifecycle\.)?prevent_destroy set
capture:
  - 'Resource (?:instance )?(?P<resource>\S+) has '
place: {argument: '{plan.argument}'}
causes:
  - id: destroying
    when: {command: destroy}
    confidence: confirmed
    title: This run destroys {resource|a resource}, which has prevent_destroy
    explanation: The setting stops the whole run; it does not skip the resource.
    fixes:
      - description: To destroy the other resources and keep this one, name them with -target.
        safety: destructive
      - &forget
        description: To keep the object and stop managing it, remove it from the configuration and the state.
        commands: ['{tool} state rm {resource|ADDRESS}']
        safety: destructive
      - &allow
        description: If it really should go, back up its data and set prevent_destroy = false.
        safety: destructive
    examples:
      - log: |
          $ terraform destroy
          Error: Instance cannot be destroyed

          Resource aws_s3_bucket.audit has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  - id: renamed
    when: {plan.pairing: one}
    confidence: confirmed
    title: '`{plan.from}` is no longer an address, and `{plan.to}` takes its place'
    explanation: >-
      The state knows an object by its address, so a new key means one object destroyed and another created, unless a
      `moved` block says that they are the same.
    fixes:
      - description: >-
          If they are the same object, record the move.[[ They differ in {plan.differing}, which may still replace it.]]
        edit: add-moved-blocks
        hcl: '{plan.moved_blocks}'
      - *allow
    examples:
      - log: |
          Terraform planned the following actions, but then encountered a problem:

            # terraform_data.store["main"] will be destroyed
            # (because key ["main"] is not in for_each map)
            - resource "terraform_data" "store" {
                - id = "7c1d" -> null
              }

            # terraform_data.store["primary"] will be created
            + resource "terraform_data" "store" {
                + id = (known after apply)
              }

          Plan: 1 to add, 0 to change, 1 to destroy.

          Error: Instance cannot be destroyed

            on main.tf line 1:
             1: resource "terraform_data" "store" {

          Resource terraform_data.store["main"] has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
        files:
          main.tf: &store |
            resource "terraform_data" "store" {
              for_each = toset(["primary"])
              lifecycle {
                prevent_destroy = true
              }
            }
        fixed:
          main.tf: |
            resource "terraform_data" "store" {
              for_each = toset(["primary"])
              lifecycle {
                prevent_destroy = true
              }
            }

            moved {
              from = terraform_data.store["main"]
              to   = terraform_data.store["primary"]
            }
      - log: |
          Error: Instance cannot be destroyed

            on main.tf line 1:
             1: resource "terraform_data" "store" {

          Resource terraform_data.store["main"] has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
        files: {main.tf: *store}
        confidence: likely
        says: ['to = terraform_data.store["primary"]']
  - id: address-gone
    when: {plan.reason: gone}
    confidence: confirmed
    title: The configuration no longer makes {resource|this instance}, so the plan destroys it
    explanation: Its `count` or `for_each` key is gone.[[ It may have become {plan.created}.]]
    fixes:
      - description: Put the key back, or check that the run was given the right variables and workspace.
      - description: If it has a new key, record the move.
        hcl: |
          moved {
            from = {resource|OLD_ADDRESS}
            to   = NEW_ADDRESS
          }
      - *forget
      - *allow
    examples:
      - log: |2
            # terraform_data.store[1] will be destroyed
            # (because index [1] is out of range for count)
            - resource "terraform_data" "store" {
                - id = "7c1d" -> null
              }

          Error: Instance cannot be destroyed

          Resource terraform_data.store[1] has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  - id: forces-replacement
    when: {plan.forcing: .+}
    confidence: confirmed
    title: A change to {plan.forcing} forces {resource|the resource} to be replaced
    explanation: >-
      The provider cannot change that in place, and prevent_destroy forbids replacing it.[[ Part or all of its value
      comes from {plan.origin}.]]
    fixes:
      - description: Give `{plan.argument}` its old value again, which the plan shows left of the arrow.
      - description: If something else changed the real object, and that should stay, list the argument in ignore_changes.
      - *allow
    examples:
      - log: |2
            # terraform_data.store must be replaced
          -/+ resource "terraform_data" "store" {
                ~ id               = "7c1d" -> (known after apply)
                ~ triggers_replace = "store-dev" -> "store-live" # forces replacement
              }

          Error: Instance cannot be destroyed

            on main.tf line 1:
             1: resource "terraform_data" "store" {

          Resource terraform_data.store has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
        files:
          main.tf: |
            resource "terraform_data" "store" {
              triggers_replace = "store-${var.stage}"
            }
            variable "stage" {}
          terraform.tfvars: 'stage = "live"'
        says: ['`triggers_replace`', 'terraform.tfvars:1']
  - id: tainted
    when: {plan.reason: tainted}
    confidence: confirmed
    title: '{resource|The resource} is tainted, so the plan replaces it'
    explanation: Its creation or a provisioner failed part of the way, or someone ran `taint`.
    fixes:
      - description: If the object is sound, clear the mark.
        commands: ['{tool} untaint {resource|ADDRESS}']
      - *allow
    examples:
      - log: |2
            # terraform_data.store is tainted, so must be replaced
          -/+ resource "terraform_data" "store" {
                ~ id = "7c1d" -> (known after apply)
              }

          Error: Instance cannot be destroyed

          Resource terraform_data.store has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  - id: asked-for
    when: {plan.reason: requested|triggered}
    confidence: confirmed
    title: '`-replace` or `replace_triggered_by` asks for {resource|the resource} to be replaced'
    explanation: No argument of its own forces it, and prevent_destroy forbids it.
    fixes:
      - description: Run it without that option, or take what changed out of `replace_triggered_by`.
      - *allow
    examples:
      - log: |2
            # terraform_data.store will be replaced, as requested
          -/+ resource "terraform_data" "store" {
                ~ id = "7c1d" -> (known after apply)
              }

          Error: Instance cannot be destroyed

          Resource terraform_data.store has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  - id: protected
    unless: {plan.reason: gone}
    confidence: confirmed
    title: The plan would destroy or replace {resource|a resource}, which has prevent_destroy
    explanation: >-
      Unless you ran destroy, an argument that forces replacement changed, its count or for_each key went away,
      or it is tainted. The setting stops the whole plan; it does not skip the resource.
    fixes:
      - description: >-
          Look for "forces replacement" in the plan, and revert that change or list it in ignore_changes. For a
          changed key, add a moved block.
      - description: If it really should go, back up its data and set prevent_destroy = false.
        safety: destructive
      - description: To keep the object and stop managing it, remove it from the configuration and the state.
        commands:
          - '{tool} state rm {resource|ADDRESS}'
        safety: destructive
      - description: To destroy the other resources and keep this one, name them with -target.
        safety: destructive
    references:
      - https://github.com/hashicorp/terraform/issues/3874
    examples:
      - log: |
          Error: Instance cannot be destroyed

          Resource aws_s3_bucket.audit has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
        says:
          - aws_s3_bucket.audit
references:
  - https://opentofu.org/docs/language/resources/behavior/
