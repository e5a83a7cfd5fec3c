format: 1
title: 0.12upgrade finds nothing to convert
match:
  - message: has a version constraint that suggests it has already been upgraded
causes:
  - id: already
    confidence: confirmed
    title: '`0.12upgrade` takes the module as converted, because of its required_version'
    explanation: Running it twice can damage the code.
    fixes:
      - description: >-
          If the module still has 0.11 syntax, commit it, and run the command with -force.
    examples:
      - log: |
          Error: Module already upgraded

          The module in directory . has a version constraint that suggests it has already been upgraded for v0.12.
references:
  - https://github.com/hashicorp/terraform/blob/v0.12.31/website/docs/commands/0.12upgrade.html.markdown
