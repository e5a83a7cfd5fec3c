format: 1
title: The ansible provider failed without a message
unmarked: true
causes:
  - id: silent
    match:
      message: Empty Summary
      provider: ansible
    confidence: likely
    title: Ansible is not installed where {tool} runs, or failed before printing anything
    explanation: The provider reports Ansible's output as the error, and here there was none.
    fixes:
      - description: >-
          Install Ansible there, or set ansible_playbook_binary. If it is installed, set ignore_playbook_failure =
          true and read ansible_playbook_stderr.
    examples:
      - log: |
          Error: Empty Summary: This is always a bug in the provider and should be reported to the provider developers.

          ansible-playbook

            with ansible_playbook.site,
            on main.tf line 1, in resource "ansible_playbook" "site":
references:
  - https://registry.terraform.io/providers/ansible/ansible/latest/docs/resources/playbook
  - https://github.com/ansible/terraform-provider-ansible/issues/101
  - https://github.com/ansible/terraform-provider-ansible/issues/39
