format: 1
title: The Lambda module could not build its package
overrides:
  - providers/external-program
match:
  - message: Could not locate source_path "(?!null"|None")([^"]+)"
  - message: Python interpreter version equal to defined lambda runtime \(([\w.]+)\) should be available
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: no-source
    match:
      message: Could not locate source_path "(null|None)"
    confidence: confirmed
    title: The Lambda module builds a package, but has no `source_path`
    explanation: create_package is true by default, even for an image or a ready-made zip.
    fixes:
      - description: Set create_package = false, or give source_path.
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/523
    examples:
      - log: |
          Error: External Program Execution Failed

          Program: /usr/bin/python3
          Error Message: Could not locate source_path "null".  Paths are relative to directory where `terraform plan` is being run ("/src/infra")
  - id: path
    when:
      message: Could not locate source_path "(?!null"|None")(?P<path>[^"]+)"
    confidence: confirmed
    title: '`source_path` {path} does not exist'
    explanation: It is relative to where Terraform runs, and must be there when planning.
    fixes:
      - description: Start it with path.module, and run any build before the plan.
    examples:
      - log: |
          Error: External Program Execution Failed

          Program: /usr/bin/python3
          Error Message: Could not locate source_path "../app".  Paths are relative to directory where `terraform plan` is being run ("/src/infra")
  - id: interpreter
    when:
      message: Python interpreter version equal to defined lambda runtime \((?P<runtime>[\w.]+)\) should be available
    confidence: confirmed
    title: '`{runtime}` is not on this machine''s PATH'
    explanation: The module installs requirements with a program named exactly like the function's runtime.
    fixes:
      - description: Install that version under that name, or set build_in_docker = true.
      - when:
          message: \.exe
        description: On Windows the program is python.exe, so add a copy or link with the runtime's name.
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/452
    examples:
      - log: |
          Error: External Program Execution Failed

          Program: /usr/bin/python3
          Error Message: RuntimeError: Python interpreter version equal to defined lambda runtime (python3.12) should be available in system PATH
references:
  - https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/452
