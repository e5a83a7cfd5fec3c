format: 1
title: A dependency points at a folder that is not a unit
overrides:
  - terragrunt/no-configuration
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
causes:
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
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
