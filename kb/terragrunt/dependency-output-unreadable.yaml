format: 1
title: A dependency's outputs are not JSON
unmarked: true
match:
  message: Could not parse output from terragrunt config
causes:
  - id: empty
    when:
      message: unexpected end of JSON input
    confidence: likely
    title: The dependency's `output -json` printed nothing that Terragrunt could read
    explanation: >-
      A wrapper around Terraform kept the output, or Terragrunt lost it while units ran in parallel, as some releases
      do.
    fixes:
      - description: >-
          In GitHub Actions, set `terraform_wrapper: false`. Otherwise read the dependency's outputs, which prints the
          sensitive ones too.
        commands:
          - terragrunt output --working-dir DEPENDENCY -json
      - description: If it fails only now and then, upgrade Terragrunt or lower its parallelism.
    examples:
      - log: |
          10:42:07.118 ERROR  Could not parse output from terragrunt config /live/vpc/terragrunt.hcl. Underlying error: unexpected end of JSON input
  - id: polluted
    confidence: likely
    title: Something added text to the dependency's `output -json`
    explanation: >-
      Terragrunt parses that command's standard output. The wrapper of the setup-terraform action, a version manager's
      notices, hooks and Terraform warnings can all write there.
    fixes:
      - description: 'In GitHub Actions, set `terraform_wrapper: false` (`tofu_wrapper: false` for setup-opentofu).'
      - description: Otherwise read the dependency's outputs to see the extra text. It prints the sensitive ones too.
        commands:
          - terragrunt output --working-dir DEPENDENCY -json
    examples:
      - log: |
          10:15:02.310 ERROR  Could not parse output from terragrunt config /live/vpc/terragrunt.hcl. Underlying error: invalid character 'c' looking for beginning of value
references:
  - https://docs.terragrunt.com/reference/hcl/blocks/
  - https://github.com/hashicorp/setup-terraform
