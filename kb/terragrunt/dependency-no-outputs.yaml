format: 1
title: A dependency has no outputs in its state
unmarked: true
match:
  - message: but detected no outputs
  - message: Either the target module has not been applied yet
capture:
  - (?<!\S)(?P<unit>\S{1,300})[/\\]terragrunt\.hcl is a dependency
causes:
  - id: already-destroyed
    when:
      command: destroy
    confidence: likely
    title: The dependency[[ {unit}]] has no outputs, because it was already destroyed or never applied
    explanation: destroy still needs a value for every input.
    fixes:
      - description: >-
          Give the `dependency` block `mock_outputs`, with "destroy" in `mock_outputs_allowed_terraform_commands`.
          Or apply the dependency again, and destroy the units in reverse order.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/1230
    examples:
      - log: |
          $ terragrunt destroy
          10:15:02.310 ERROR  /live/vpc/terragrunt.hcl is a dependency of /live/app/terragrunt.hcl but detected no outputs.
  - id: not-applied
    confidence: likely
    title: The dependency[[ {unit}]] has no outputs in its state yet
    explanation: >-
      Terragrunt reads outputs from state, so even a plan of all units fails until that one is applied. If it has
      been applied, its root module declares no `output` blocks (a child module's do not count), or its state key
      has changed.
    fixes:
      - description: Apply {unit|that unit} first, after adding any missing `output` blocks to its root module.
      - description: >-
          To plan before then, add `mock_outputs` to the `dependency` block, and allow them for this command. Do not
          apply a plan that was saved with them.
        hcl: |
          mock_outputs                            = { OUTPUT = "placeholder" }
          mock_outputs_allowed_terraform_commands = ["init", "validate", "plan"]
      - description: If only the order matters, set `skip_outputs = true` or use a `dependencies` block.
    examples:
      - log: |
          10:15:02.310 ERROR  /live/vpc/terragrunt.hcl is a dependency of /live/app/terragrunt.hcl but detected no outputs. Either the target module has not been applied yet, or the module has no outputs.
      - log: |
          [terragrunt] 2020/03/02 09:10:11 /live/vpc/terragrunt.hcl is a dependency of /live/app/terragrunt.hcl but detected no outputs. Either the target module has not been applied yet, or the module has no outputs.
          [terragrunt] 2020/03/02 09:10:11 Unable to determine underlying exit code, so Terragrunt will exit with error code 1
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://docs.terragrunt.com/features/stacks/stack-operations/
