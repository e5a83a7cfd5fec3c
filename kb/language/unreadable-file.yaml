format: 1
title: A configuration file cannot be read
rank: family
match:
  - summary: ^Failed to read file$
    message: The file "(?P<path>[^"]+)" could not be read
causes:
  - id: unreadable
    confidence: likely
    title: '{path} cannot be opened'
    explanation: >-
      It is missing, a symbolic link whose target is gone, or a file that this user may not read. Links that leave
      the folder break in containers and remote runs.
    fixes:
      - description: Correct the path, repair the link, or mend the file's permissions.
    examples:
      - log: |
          Error: Failed to read file

          The file "shared.tf" could not be read.
references:
  - https://opentofu.org/docs/language/files/
  - https://github.com/opentofu/opentofu/blob/main/internal/configs/parser.go
