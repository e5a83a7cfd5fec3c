format: 1
title: A block that Terraform 0.11 or older rejects
rank: family
unmarked: true
capture:
  - 'root level key: (?P<key>[\w-]+)'
causes:
  - id: newer-block
    match:
      message: 'Unknown root level key: (locals|terraform|data|moved)(?![\w-])'
    confidence: confirmed
    title: This Terraform release is too old for the `{key}` block
    explanation: '`data` came in 0.7, `terraform` in 0.8, `locals` in 0.10.3 and `moved` in 1.1.'
    fixes:
      - description: Upgrade Terraform, and check which binary is first on the PATH.
        commands:
          - terraform version
    examples:
      - log: |
          Error: Unknown root level key: locals
  - id: unknown-block
    match:
      message: 'Unknown root level key: '
    confidence: likely
    title: >-
      `{key|A name}` stands at the top level of a .tf file, where only blocks such as resource and variable may
    explanation: >-
      It is a misspelt keyword, an argument left outside its block by a stray brace, a comment without #, or a
      value that belongs in terraform.tfvars.
    fixes:
      - description: Correct the keyword, or move the line into its block or into a .tfvars file.
    examples:
      - log: |
          Error: Unknown root level key: resources
      - log: |
          Error: Error loading /srv/main.tf: Unknown root level key: data-source
  - id: labels
    match:
      message: must be followed by exactly (one|two) strings?|"\w+" must be followed by a name
    confidence: likely
    title: A block has the wrong number of quoted labels
    explanation: >-
      `resource` and `data` take a type and a name; `variable`, `output`, `module` and `provider` take one name.
      Stray text before the keyword counts as a label.
    fixes:
      - description: Correct the block's first line, as in `resource "TYPE" "NAME" {`.
    examples:
      - log: |
          Error: Error loading /srv/main.tf: position 3:10: resource must be followed by exactly two strings, a type and a name
  - id: provider-twice
    match:
      message:
        any:
          - declared multiple times, you can only declare a provider once
          - multiple configurations present; only one configuration is allowed
    confidence: confirmed
    title: The same provider is configured twice in one folder
    explanation: All .tf files of a folder are loaded together.
    fixes:
      - description: Remove one of the provider blocks, or give it an `alias`.
    examples:
      - log: |
          Error: provider.aws: multiple configurations present; only one configuration is allowed per provider
  - id: name-twice
    match:
      message:
        any:
          - an output of this name was already defined
          - duplicate output\. output names must be unique
          - duplicate local\. local value names
          - duplicated\. module names must be unique
    confidence: confirmed
    title: This name is declared twice in the same module
    explanation: All .tf files of a folder are loaded together, copies and examples included.
    fixes:
      - description: Remove or rename one of the two, or move the files to separate folders.
    examples:
      - log: |
          Error: output "id": an output of this name was already defined
  - id: output-keys
    match:
      message: 'output( has| "[\w-]+":) invalid keys?|missing required ''value'' (key|argument)'
    confidence: likely
    title: The output block lacks `value`, or has an argument that this release does not know
    explanation: An output takes `value`, and in later releases `sensitive`, `depends_on` and `description`.
    fixes:
      - description: Set `value` and remove the rest, or upgrade Terraform.
    examples:
      - log: |
          Error: output 'id': output has invalid keys: type
      - log: |
          Error: output "a": invalid keys: foo
  - id: variable-type
    match:
      message: type must be one of \[.{0,80} is not a valid type|Variable '[^']+':? must be (a string or a map|of type string or map)
    confidence: likely
    title: This Terraform release does not know the variable's type
    explanation: Up to 0.11 there are only "string", "list" (from 0.7) and "map".
    fixes:
      - description: Upgrade to 0.12 or later, or use one of those types; numbers and booleans are strings.
        before: {terraform: '0.12'}
    examples:
      - log: |
          Error: Variable 'on' type must be one of [string, map, list] - 'bool' is not a valid type
  - id: default-type
    match:
      message: has a default value which is not of type
    confidence: confirmed
    title: The variable's default does not have its declared type
    explanation: A list is written `[]` and a map `{}`; an empty string is neither.
    fixes:
      - description: Change the default or the `type` so that they agree.
    examples:
      - log: |
          Error: 'zones' has a default value which is not of type 'list' (got 'string')
  - id: value-type
    match:
      message: variable \S+ should be type (map|list|string), got
    confidence: likely
    title: The value given for the variable has another type than it declares
    explanation: >-
      A variable with no type and no default is a string, and -var or TF_VAR_ values need HCL brackets to be a
      list or map.
    fixes:
      - description: Set `type = "list"` or `"map"` on the variable, and pass the value in that form.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * variable "tags" should be type map, got list
  - id: count-type
    match:
      message: resource count must be an integer|Count is less than zero
    confidence: likely
    title: '`count` does not work out to a whole number of zero or more'
    explanation: It is an empty string, a list, or a subtraction from an empty length.
    fixes:
      - description: 'Use `length(...)`, or `"${var.enabled ? 1 : 0}"`.'
    examples:
      - log: |
          Error: aws_instance.job: resource count must be an integer
  - id: object-expected
    match:
      message: ': expected object, got (string|slice|invalid|list)'
    confidence: likely
    title: A nested block is given a string or list where its arguments should be
    explanation: Before 0.12, blocks cannot be built reliably from variables or computed values.
    fixes:
      - description: Write the block out, as `NAME { key = value }`, or upgrade to 0.12 and use a `dynamic` block.
    examples:
      - log: |
          Error: aws_instance.job: root_block_device.0: expected object, got string
  - id: connection-argument
    match:
      message: unknown 'connection' argument
    confidence: likely
    title: The connection block has an argument that does not exist
    explanation: '`key_file` and `bastion_key_file` were removed.'
    fixes:
      - description: 'Correct the name. Give a key by its contents: `private_key = "${file("PATH")}"`.'
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.job: unknown 'connection' argument "key_file"
  - id: name-characters
    match:
      message:
        any:
          - (resource|module) name can only contain letters, numbers
          - module name must be a letter or underscore
          - variable name must match regular expres
    confidence: confirmed
    title: The block's name has a character that names may not hold
    explanation: 'A label is fixed text: it takes no dots, spaces or `${...}`.'
    fixes:
      - description: Rename it with letters, digits, dashes and underscores only.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * aws_instance.a.b: resource name can only contain letters, numbers, dashes, and underscores.
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/config/loader_hcl.go
  - https://github.com/hashicorp/terraform/blob/v0.11.14/config/config.go
