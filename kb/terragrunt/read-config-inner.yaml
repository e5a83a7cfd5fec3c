format: 1
title: A file that Terragrunt reads has an error of its own
rank: family
overrides:
  - language/function-argument
match:
  message: '"read_terragrunt_config" failed: (?P<inner>\S+):(?P<inner_line>\d+),[\d,-]+: '
causes:
  - id: embedded
    match:
      message: The RunTerragrunt option has not been set
    confidence: likely
    title: The file being read has a `dependency` block, whose outputs this tool cannot fetch
    explanation: >-
      Tools that only parse Terragrunt files, such as terragrunt-atlantis-config, cannot run the dependency.
    fixes:
      - description: >-
          Set `skip_outputs = true` on that dependency, or move it out of the file that read_terragrunt_config loads.
    references:
      - https://github.com/transcend-io/terragrunt-atlantis-config/issues/354
    examples:
      - log: |
          ERRO[0000] /live/app/terragrunt.hcl:3,9-32: Error in function call; Call to function "read_terragrunt_config" failed: The RunTerragrunt option has not been set
  - id: in-file
    when:
      message: '"read_terragrunt_config" failed: (\S+):(\d+),[\d,-]+: '
    confidence: likely
    title: The fault is in {inner}, line {inner_line}, which read_terragrunt_config loads
    explanation: >-
      The file was found. It is evaluated as a whole Terragrunt configuration, and sees none of the locals of
      the file that reads it.
    fixes:
      - description: Mend that line; the end of the message says what is wrong with it.
    examples:
      - log: |
          10:42:07.118 ERROR  /live/app/terragrunt.hcl:3,9-32: Error in function call; Call to function "read_terragrunt_config" failed: /live/env.hcl:4,9-20: Invalid character; This character is not used within the language.
  - id: dependency
    match:
      message: '"read_terragrunt_config" failed: (exit status|.{0,300}(tofu|terraform)\S* (invocation failed|output))'
    confidence: likely
    title: The file that read_terragrunt_config loads was found, but a command that it needs failed
    explanation: >-
      Reading a file also fetches the outputs of its `dependency` blocks, which runs init and output in those
      units.
    fixes:
      - description: >-
          Look for the error printed above. Keep shared values in a file with only `locals`, so that reading it
          runs nothing.
    examples:
      - log: |
          10:42:07.118 ERROR  /live/app/terragrunt.hcl:3,9-32: Error in function call; Call to function "read_terragrunt_config" failed: exit status 1.
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
