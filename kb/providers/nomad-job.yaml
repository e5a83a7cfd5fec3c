format: 1
title: Nomad cannot parse the job specification
overrides:
  - (schema|language|syntax)/.*
unmarked: true
causes:
  - id: filesystem
    match:
      message: error parsing jobspec.{0,600}filesystem function disabled
    confidence: confirmed
    title: The jobspec calls a file function, which the provider turns off
    explanation: '{tool} cannot see when such files change.'
    fixes:
      - description: Set allow_fs = true in the hcl2 block, or read the file in {tool} and pass it through hcl2.vars.
    examples:
      - log: |
          Error: error parsing jobspec: input.hcl:9,16-21: Error in function call; Call to function "file" failed: filesystem function disabled.

            with nomad_job.main,
            on main.tf line 1, in resource "nomad_job" "main":
  - id: jobspec
    match:
      message: error parsing jobspec
    confidence: possible
    title: The mistake is in the Nomad job's text, not in the {tool} configuration
    explanation: >-
      The line numbers count in the rendered jobspec. The provider has its own parser, which does not know newer job
      fields.
    fixes:
      - description: Check the rendered text with nomad job validate. If that accepts it, upgrade the provider.
      - description: >-
          In templatefile() or a heredoc, write Nomad's own ${...} as $${...}, and pass its variables in hcl2.vars.
    examples:
      - log: |
          Error: error parsing jobspec: input.hcl:3,3-7: Unsupported argument; An argument named "zone" is not expected here.

            with nomad_job.main,
            on main.tf line 1, in resource "nomad_job" "main":
references:
  - https://github.com/hashicorp/terraform-provider-nomad/pull/192
  - https://github.com/hashicorp/terraform/issues/11589
  - https://registry.terraform.io/providers/hashicorp/nomad/latest/docs/resources/job
