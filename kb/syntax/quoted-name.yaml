format: 1
title: A quoted argument name
match:
  - message: Argument names must not be quoted
  - hcl.error: .+
    syntax.fault: quoted-name
unmarked: true
causes:
  - id: map-as-block
    confidence: likely
    title: A quoted key is inside a block, but only a map can have one
    explanation: >-
      Usually the enclosing `name {` is a map, such as tags or labels, and lacks its equals sign; Terraform 0.11
      accepted that. In a real block or a .tfvars file, names are bare.
    fixes:
      - description: The line is in a downloaded module that was written for Terraform 0.11. Upgrade the module.
        when: {file: '.*\.terraform[/\\]modules.*'}
      - description: If the enclosing name is a map, write `name = {`.
      - description: Otherwise remove the quotes around the name.
    examples:
      - log: |
          Error: Invalid argument name

            on main.tf line 2, in resource "terraform_data" "job":
             2:     "kubernetes.io/role" = "node"

          Argument names must not be quoted.
      - files:
          main.tf: |
            resource "terraform_data" "job" {
              "input" = "node"
            }
references:
  - https://opentofu.org/docs/language/syntax/configuration/
