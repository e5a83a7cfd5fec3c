format: 1
title: A Terragrunt function or command is given the wrong arguments
unmarked: true
match:
  message: Expected 1 params for function (path_relative_(to|from)_include|get_parent_terragrunt_dir), but got 0
causes:
  - id: needs-label
    when:
      message: Expected 1 params for function \w+, but got 0
    confidence: likely
    title: With several `include` blocks, this function must be told which one is meant
    explanation: It takes the label of an include.
    fixes:
      - description: Pass the label, as in `path_relative_to_include("root")`.
    examples:
      - log: |
          10:42:07.118 ERROR  /live/app/terragrunt.hcl:9,9-34: Error in function call; Call to function "path_relative_to_include" failed: Expected 1 params for function path_relative_to_include, but got 0.
  - id: label
    match:
      message: There is no include block in the current config with the label
    confidence: confirmed
    title: No `include` block in this file has the label that the function names
    explanation: path_relative_to_include() and its siblings take the label of one of the unit's own includes.
    fixes:
      - description: Correct the label, or add it to the block, as in `include "root"`.
    examples:
      - log: |
          10:00:00.000 ERROR  There is no include block in the current config with the label 'base'
          10:00:00.000 ERROR  Unable to determine underlying exit code, so Terragrunt will exit with error code 1
  - id: strategy
    match:
      message: Include merge strategy \S+ is unknown
    confidence: confirmed
    title: The include's `merge_strategy` is not one that this release knows
    explanation: The usual values are no_merge, shallow and deep.
    fixes:
      - description: Use one of those.
    examples:
      - log: |
          10:00:00.000 ERROR  Include merge strategy full is unknown. Valid strategies are: no_merge, shallow, deep
          10:00:00.000 ERROR  Unable to determine underlying exit code, so Terragrunt will exit with error code 1
  - id: recursion
    match:
      message: maximum parse depth of \d+ exceeded
    confidence: likely
    title: The Terragrunt files read each other in a loop
    explanation: >-
      A file includes or reads itself, directly or through read_terragrunt_config() and find_in_parent_folders().
    fixes:
      - description: Move the shared values to a file that reads no other.
    examples:
      - log: |
          10:00:00.000 ERROR  maximum parse depth of 1000 exceeded (current depth: 1001).
          10:00:00.000 ERROR  Unable to determine underlying exit code, so Terragrunt will exit with error code 1
  - id: no-command
    match:
      message: Missing (run --all|run-all) command argument|Missing terraform command \(Example
    confidence: confirmed
    title: Terragrunt was given no command to run
    explanation: A variable that should hold it may be empty.
    fixes:
      - description: Add the command, as in `terragrunt run --all plan`.
    examples:
      - log: |
          10:00:00.000 ERROR  Missing run --all command argument (Example: terragrunt run --all plan)
          10:00:00.000 ERROR  Unable to determine underlying exit code, so Terragrunt will exit with error code 1
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
