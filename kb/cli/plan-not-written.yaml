format: 1
title: The plan file cannot be written
unmarked: true
match:
  - message: Failed to write plan file
causes:
  - id: path
    confidence: likely
    title: The folder named by -out does not exist, or is not writable
    explanation: >-
      plan does not create folders. A relative path counts from -chdir, and under Terragrunt from its cache folder.
    fixes:
      - description: Create the folder or correct its permissions, and give an absolute path.
    examples:
      - log: |
          Error: Failed to write plan file

          The plan file could not be written: open out/plan: no such file or directory.
references:
  - https://opentofu.org/docs/cli/commands/plan/
