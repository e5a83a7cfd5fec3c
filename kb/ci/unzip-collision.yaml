format: 1
title: Unzipping Terraform collides with a folder
unmarked: true
match:
  - message: cannot delete old terraform\b
  - message: replace terraform\? \[y\]es
causes:
  - id: same-name
    confidence: likely
    title: Something named `terraform` is already where the archive is unpacked
    explanation: >-
      The program has the same name as the repository's terraform folder, or as a copy left by an earlier run.
    fixes:
      - description: Unpack it outside the checkout, and put that folder on PATH.
        commands:
          - unzip -o terraform_*.zip -d "$HOME/bin"
    examples:
      - log: |
          error:  cannot delete old terraform
                  Is a directory
      - log: |
          replace terraform? [y]es, [n]o, [A]ll, [N]one, [r]ename:
references:
  - https://opentofu.org/docs/intro/install/
  - https://github.com/splunk/attack_range/pull/955
  - https://github.com/clowdhaus/terraform-composite-actions/pull/2
