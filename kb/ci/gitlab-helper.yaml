format: 1
title: The GitLab Terraform helper or template is gone
unmarked: true
match:
  - message: 'gitlab-(terraform|tofu): (command )?not found'
  - message: Included file \W?Terraform\S*\.gitlab-ci\.yml\W? is empty or does not exist
causes:
  - id: absent
    confidence: likely
    title: This job does not have GitLab's Terraform helper or template
    explanation: >-
      The helper script is only in GitLab's own images, and GitLab 18 removed the Terraform templates.
    fixes:
      - description: >-
          Use GitLab's OpenTofu component, or call terraform directly with TF_HTTP_ADDRESS, TF_HTTP_USERNAME and TF_HTTP_PASSWORD
          set.
    examples:
      - log: |
          /bin/bash: line 1: gitlab-terraform: command not found
      - log: |
          /bin/sh: 1: eval: gitlab-terraform: not found
      - log: |
          Included file `Terraform/Base.gitlab-ci.yml` is empty or does not exist!
references:
  - https://docs.gitlab.com/17.6/user/infrastructure/iac/gitlab_terraform_helpers
  - https://gitlab.com/gitlab-org/gitlab/-/issues/438011
