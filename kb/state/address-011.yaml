format: 1
title: A state command of Terraform 0.11 or older does not find its target
unmarked: true
causes:
  - id: taint
    match:
      message: The resource \S+ couldn't be found in the module|There is nothing to (un)?taint
    confidence: likely
    title: The state has no resource at that address, as `taint` writes it
    explanation: Before 0.12 these commands take the module in an option and the index after a dot.
    fixes:
      - description: >-
          List the state, then write `terraform taint -module=NAME TYPE.NAME.0`, with no `module.` prefix or brackets.
          The next apply then destroys and recreates that object, with its data.
        commands:
          - terraform state list
        safety: destructive
    examples:
      - log: |
          The resource module.app.aws_instance.job couldn't be found in the module root.
  - id: several
    match:
      message: Multiple instances found for the given pattern
    confidence: confirmed
    title: The address matches more than one instance
    explanation: The resource has `count`, or the same name exists in a module.
    fixes:
      - description: Give the full address with its index, in quotes.
        commands:
          - terraform state list
    examples:
      - log: |
          Multiple instances found for the given pattern!
  - id: empty
    match:
      message: The state is empty\. The most common reason|The Terraform state file for your infrastructure does not exist
    confidence: likely
    title: There is no state here yet
    explanation: >-
      Nothing has been applied, or this is another folder, workspace or -state path than the one that was.
    fixes:
      - description: Change to the right folder and workspace and run init, or apply first.
    examples:
      - log: |
          The state is empty. The most common reason for this is that
          an invalid state file path was given
references:
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/commands/taint.html.markdown
  - https://github.com/hashicorp/terraform/blob/v0.11.14/website/docs/commands/state/addressing.html.md
