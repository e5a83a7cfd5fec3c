format: 1
title: A Terragrunt file calls an unknown function
unmarked: true
match:
  - message: There is no function named "(?P<name>[^"]+)"
    file: .*(terragrunt(\.stack)?|root)\.hcl
  - message: There is no function named "(?P<name>[^"]+)"
    file: .*(?<!tftest)(?<!tofutest)(?<!tfmock)(?<!\.lock)(?<!\.pkr)(?<!backend)(?<!tfcomponent)(?<!tfdeploy)(?<!tfstack)(?<!tfquery)\.hcl
    tool: terragrunt
  - summary: ^Call to unknown function
    file: .*(terragrunt(\.stack)?|root)\.hcl
  - summary: ^Call to unknown function
    file: .*(?<!tftest)(?<!tofutest)(?<!tfmock)(?<!\.lock)(?<!\.pkr)(?<!backend)(?<!tfcomponent)(?<!tfdeploy)(?<!tfstack)(?<!tfquery)\.hcl
    tool: terragrunt
causes:
  - id: absent
    confidence: likely
    title: This Terragrunt release has no {name|such} function
    explanation: >-
      Terragrunt has its own copy of Terraform's functions, so newer ones and provider functions are missing whichever
      Terraform is installed. get_tfvars_dir became get_terragrunt_dir in 0.19.
    fixes:
      - description: Check the spelling, upgrade Terragrunt, or call the function inside the module.
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Call to unknown function
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   dir = get_tfvars_dir()
          10:15:02.310 ERROR  There is no function named "get_tfvars_dir".
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
  - https://docs.terragrunt.com/migrate/upgrading_to_terragrunt_0.19.x/
