format: 1
title: A wrapper reports that Terraform failed, without Terraform's message
rank: fallback
unmarked: true
match:
  - message: '^exit status 1: running ["''][^"]{0,300}(terraform|tofu|terragrunt)\S* .* in ["''][^"'']*["'']:?$'
    kind: unmarked
  - message: '^running ["''][^"]{0,300}(terraform|tofu|terragrunt)\S* .* in ["''][^"'']*["'']: exit status 1:?$'
    kind: unmarked
  - message: '^(\S+ ){0,2}\S*(terraform|tofu|terragrunt)\S* (\S+ )?(failed|exited) with (exit )?(code|status):? \W?1\W?\.?$'
    kind: unmarked
follows:
  - entry: .*
causes:
  - id: atlantis
    when:
      message: 'running ["''].* in ["'']'
    confidence: likely
    title: Terraform failed, and Atlantis passed on only its exit status
    explanation: >-
      Status 1 stands for any error. Terraform's own message is not in this log, so the reason cannot be told from it.
    fixes:
      - description: >-
          Look for the real error in the rest of the comment and in the Atlantis server's log, or run the same command
          locally on that branch and explain its output.
      - description: If comments never hold Terraform's output, upgrade Atlantis, and check that no custom step redirects it.
    examples:
      - log: |
          exit status 1: running "/usr/bin/terraform apply -no-color" in "/srv/repos/acme/shop/12/default"
      - log: |
          running "/usr/local/bin/terraform init -input=false -no-color -upgrade" in "/atlantis/repos/acme/infra/7/default/app": exit status 1
      - log: |
          running 'sh -c /usr/local/bin/terraform plan -input=false' in '/atlantis/repos/acme/infra/7/default/app': exit status 1
  - id: wrapper
    unless:
      message: 'running ["''].* in ["'']'
    confidence: likely
    title: Terraform failed, and the wrapper passed on only its exit status
    explanation: >-
      Status 1 stands for any error. Terraform writes its message to standard error, which is not in this log, so the
      reason cannot be told from it.
    fixes:
      - description: >-
          Look for the real error earlier in the step's full log, or run the command by hand with standard error captured.
        commands:
          - '{tool} plan 2>&1 | tfdoctor explain'
    examples:
      - log: |
          Error: Terraform exited with code 1.
references:
  - https://github.com/runatlantis/atlantis/issues/383
  - https://github.com/runatlantis/atlantis/issues/242
  - https://github.com/hashicorp/setup-terraform/blob/main/wrapper/terraform.js
  - https://github.com/runatlantis/atlantis/blob/main/server/core/terraform/tfclient/terraform_client.go
examples:
  - log: |
      Error: Unsupported argument

      Error: Terraform exited with code 1.
    cause: null
