format: 1
title: A .tfvars file declares a variable
unmarked: true
match:
  message: Variable declaration in \.tfvars file
causes:
  - id: wrong-file
    confidence: confirmed
    title: A `variable` block is in a .tfvars file, which can only assign values
    explanation: Declarations belong in a .tf file. Passing variables.tf to -var-file gives this error too.
    fixes:
      - description: Move the block to variables.tf, and write only `name = value` lines in the .tfvars file.
    examples:
      - log: |
          Error: Variable declaration in .tfvars file

          A .tfvars file is used to assign values to variables that have already been declared in .tf files, not to declare new variables.
references:
  - https://opentofu.org/docs/language/values/variables/
