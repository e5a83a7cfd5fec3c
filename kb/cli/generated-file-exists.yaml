format: 1
title: The file for generated configuration already exists
unmarked: true
match:
  message: Target generated file already exists
causes:
  - id: exists
    confidence: confirmed
    title: -generate-config-out will not overwrite a file
    explanation: An earlier attempt writes the file even when its plan fails.
    fixes:
      - description: Keep the file and plan without the option, or delete it or choose a new name.
    examples:
      - log: |
          Error: Target generated file already exists

          Terraform can only write generated config into a new file.
references:
  - https://opentofu.org/docs/language/import/generating-configuration/
