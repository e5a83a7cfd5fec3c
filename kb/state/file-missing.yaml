format: 1
title: A state file that the command names cannot be opened
unmarked: true
match:
  message: '^open (?P<path>\S+\.tfstate(\.backup)?): (no such file or directory|The system cannot find the (file|path))'
causes:
  - id: missing
    confidence: likely
    title: There is no file `{path}` where the command ran
    explanation: >-
      A relative path starts at the current folder, or at the folder of `-chdir`. Terragrunt runs Terraform in its
      cache folder, so a relative path does not reach your file there.
    fixes:
      - description: Check the file's name, and give its absolute path.
    examples:
      - log: |
          open backup/shop.tfstate: no such file or directory
references:
  - https://opentofu.org/docs/cli/commands/state/push/
