format: 1
title: A dependency points at a folder that is not a unit
overrides:
  - terragrunt/no-configuration
  - terragrunt/path-missing
unmarked: true
match:
  - message: 'resolving dependency "(?P<name>[^"]+)" outputs: \S+ does not exist'
  - message: Found paths in the 'dependencies' block that do not exist
  - message: has invalid config_path
  - message: 'Dependency file not found: '
  - message: as a dependency, but that dependency was not one of the ones found
  - message:
      - 'How this module was found: dependency of module'
      - no such file|cannot find the|does not contain a terragrunt
  - message: folder that does not contain a terragrunt.hcl file
    unit_path.kind: dependency|dependencies
  - summary: '^(stat|CreateFile) \S+: (no such file or directory|The system cannot find)'
    tool: terragrunt
    unit_path.kind: dependency|dependencies
causes:
  - id: no-unit-there
    when:
      unit_path.kind: dependency|dependencies
    confidence: confirmed
    title: '{unit_path.unit} depends on `{unit_path.written}`, where there is no unit'
    explanation: >-
      The path must name a folder that holds a terragrunt.hcl. It starts at the unit being run, even when the block is
      in an included file.
    fixes:
      - description: Write `{unit_path.meant}`, which is a unit.
        edit: correct-unit-path
        with: {to: '{unit_path.meant}'}
      - when:
          unit_path.kind: dependency
        unless:
          unit_path.meant: .+
        description: Correct `config_path` in `dependency "{unit_path.label}"`, or remove the block if that unit is gone.
      - when:
          unit_path.kind: dependencies
        unless:
          unit_path.meant: .+
        description: Correct it in `paths`, or take it out if that unit is gone.
      - when:
          unit_path.found: folder
        description: That folder exists. If it only groups units, name the ones that are needed.
    examples:
      - files:
          api/main.tf: ''
          api/terragrunt.hcl: dependency "db" { config_path = "../databse" }
          database/terragrunt.hcl: ''
        fixed:
          api/terragrunt.hcl: dependency "db" { config_path = "../database" }
      - log: |
          10:15:02.310 ERROR  You attempted to run terragrunt in a folder that does not contain a terragrunt.hcl file. Please add a terragrunt.hcl file and try again.
          Path: "/live/queue/terragrunt.hcl"
        files:
          api/main.tf: ''
          api/terragrunt.hcl: dependencies { paths = ["../queue"] }
        says: [api/terragrunt.hcl depends on `../queue`]
      - log: |
          10:15:02.310 ERROR  Found paths in the 'dependencies' block that do not exist: [queue (queue)]
        files:
          main.tf: ''
          terragrunt.hcl: dependencies { paths = ["queue"] }
      - log: |
          10:15:02.310 ERROR  stat queue: no such file or directory
        files:
          main.tf: ''
          terragrunt.hcl: dependency "queue" { config_path = "queue" }
  - id: path
    confidence: likely
    title: The path of the dependency[[ `{name}`]] does not lead to a unit
    explanation: >-
      It must name a folder that holds a terragrunt.hcl. A relative path starts at the unit being run, even when the
      block is in an included file.
    fixes:
      - description: >-
          Correct `config_path` or `paths`. In a stack, point at the generated folder under .terragrunt-stack.
    examples:
      - log: |
          10:15:02.310 ERROR  resolving dependency "vpc" outputs: /live/vcp does not exist
      - log: |
          10:15:02.310 ERROR  Error processing module at '/live/vpc/terragrunt.hcl'. How this module was found: dependency of module at '/live/app'. Underlying error: stat /live/vpc/terragrunt.hcl: no such file or directory
      - log: |
          10:15:02.310 ERROR  Found paths in the 'dependencies' block that do not exist: [../vpc (/live/vpc)]
      - log: |
          10:15:02.310 ERROR  dependency "vpc" has invalid config_path
      - log: |
          10:15:02.310 ERROR  Dependency file not found: /live/vpc/terragrunt.hcl
      - log: |
          10:15:02.310 ERROR  Module /live/app specifies ../vpc as a dependency, but that dependency was not one of the ones found while scanning subfolders: [/live/app/terragrunt.hcl]
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
