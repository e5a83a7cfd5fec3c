format: 1
title: A nested block is read as if it were one object
unmarked: true
match:
  message: Block type "(?P<name>\w+)" is represented by a (?P<shape>list|set) of objects
causes:
  - id: list
    when: {shape: list}
    confidence: confirmed
    title: '`{name}` is a list of blocks, so it needs an index'
    explanation: A nested block is a list even where only one is allowed.
    fixes:
      - description: Write `{name}[0]` for the first, or `{name}[*]` for all of them.
        edit: index-first
        with: {of: '{name}'}
      - description: >-
          The line is in a downloaded module: upgrade the module, or pin the provider.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - files:
          main.tf: |
            resource "google_compute_instance" "web" {
              name         = "web"
              machine_type = "e2-small"
              boot_disk {}
              network_interface {}
            }
            output "address" { value = google_compute_instance.web.network_interface.network_ip }
        line: 7
        says: ['network_interface[0]']
  - id: set
    when: {shape: set}
    confidence: confirmed
    title: '`{name}` is a set of blocks, which has no order and no index'
    explanation: Terraform 0.11 let a number pick from a set, but which element it picked was never defined.
    fixes:
      - description: >-
          If there is only one, write `one(ADDRESS.{name}).ATTRIBUTE`. Otherwise choose by content, with
          `[for item in ADDRESS.{name} : item if CONDITION]`.
      - description: >-
          The line is in a downloaded module: upgrade the module, or pin the provider.
        when: {file: '.*\.terraform[/\\]modules.*'}
    examples:
      - log: |
          Error: Cannot index a set value

            on outputs.tf line 2, in output "disk":
             2:   value = aws_instance.web.ebs_block_device[0].volume_id

          Block type "ebs_block_device" is represented by a set of objects, and set
          elements do not have addressable keys. To find elements matching specific
          criteria, use a "for" expression with an "if" clause.
        says: [one(ADDRESS.ebs_block_device)]
references: ['https://opentofu.org/docs/language/expressions/references/']
