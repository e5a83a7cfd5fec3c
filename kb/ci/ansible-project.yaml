format: 1
title: Ansible's terraform module cannot find a path
unmarked: true
match:
  message: Path for Terraform (project|binary) (can not be None|'[^']*' doesn't exist on this host)
causes:
  - id: path
    confidence: confirmed
    title: '`project_path` or `binary_path` does not exist on the host that runs the task'
    explanation: The module runs on the managed host, not on the controller.
    fixes:
      - description: 'Give an absolute path, and copy the project there or add `delegate_to: localhost`.'
    examples:
      - log: |
          fatal: [web1]: FAILED! => {"changed": false, "msg": "Path for Terraform project '/srv/infra' doesn't exist on this host - check the path and try again please."}
references:
  - https://github.com/ansible-collections/community.general/blob/main/plugins/modules/terraform.py
