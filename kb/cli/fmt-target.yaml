format: 1
title: fmt cannot use the path that it was given
match:
  - summary: ^(No file or directory at|There is no configuration directory at) (?P<path>\S+)
  - message: Invalid file or directory path No file or directory at (?P<path>\S+)
causes:
  - id: no-path
    when:
      message: (No file or directory at|There is no configuration directory at) (?P<path>\S+)
    confidence: likely
    title: '`fmt` finds nothing at {path}'
    explanation: >-
      The path counts from -chdir. A list of changed files also names deleted ones, and an option after a path
      is read as another path.
    fixes:
      - description: Put options first, and pass only paths that exist, or none.
        commands:
          - '{tool} fmt -recursive'
    examples:
      - log: |
          Error: No file or directory at modules/old
      - log: |
          Error: Invalid file or directory path

          No file or directory at network.tf
  - id: file-type
    match:
      message: Only \.tf.{0,60}files can be processed with (terraform|tofu) fmt
    confidence: confirmed
    title: '`fmt` was given a file that is not Terraform code'
    explanation: It does not format .json, .tftpl or other .hcl files.
    fixes:
      - description: >-
          Limit the hook or script to .tf and .tfvars files. For terragrunt.hcl, use `terragrunt hcl fmt`.
    examples:
      - log: |
          Error: Only .tf and .tfvars files can be processed with terraform fmt
references:
  - https://opentofu.org/docs/cli/commands/fmt/
