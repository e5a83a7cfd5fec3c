format: 1
title: A provider needs a program that is not installed
rank: fallback
unless:
  message: (local|remote)-exec|Error running command|download module
causes:
  - id: not-on-path
    match:
      message: 'exec: \\?"(?P<program>[\w.-]+)\\?": executable file not found'
      block_type: resource|data|provider
    confidence: likely
    title: The {provider|failing} provider runs `{program}`, which is not on the PATH
    explanation: Providers do not bring such programs with them, and CI images and remote runs have few.
    fixes:
      - description: Install it where {tool} runs, or give its path in the provider's or resource's settings.
    examples:
      - log: |
          Error: exec: "ansible-playbook": executable file not found in $PATH

            with ansible_playbook.site,
            on main.tf line 1, in resource "ansible_playbook" "site":
references:
  - https://github.com/ansible/terraform-provider-ansible/blob/main/README.md
  - https://github.com/ansible/terraform-provider-ansible/issues/35
  - https://github.com/ansible/terraform-provider-ansible/issues/101
