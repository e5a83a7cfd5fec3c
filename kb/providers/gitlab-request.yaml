format: 1
title: GitLab rejected a setting
causes:
  - id: being-deleted
    match:
      - message: &being-deleted still being deleted|(already|has been) marked for deletion
        provider: gitlab
      - message:
          - *being-deleted
          - /api/v4/
    confidence: likely
    title: A project or group with this path is still being deleted
    explanation: GitLab deletes in the background, or after a retention period, and holds the path until then.
    fixes:
      - description: Wait, or choose another path.
      - description: >-
          If the old one may be lost, remove it permanently in GitLab. On a gitlab_project,
          permanently_delete_on_destroy = true does that at every destroy.
        safety: destructive
    examples:
      - log: |
          Error: POST https://gitlab.com/api/v4/projects: 400 {message: {base: [The project is still being deleted. Please try again later.]}}
      - log: |
          Error: POST https://gitlab.com/api/v4/projects: 400 {message: {base: [The project is still being deleted. Please try again later.]}}

            with gitlab_project.shop,
            on main.tf line 1, in resource "gitlab_project" "shop":
  - id: masked
    match:
      - message: &masked '\{value: \[is invalid\]|Invalid value for a masked variable'
        provider: gitlab
      - message:
          - *masked
          - /api/v4/
    confidence: likely
    title: The variable's value cannot be masked
    explanation: >-
      A masked value must be one line of at least 8 characters, without spaces; older servers allow only base64
      characters.
    fixes:
      - description: Encode the value with base64encode().
      - description: Or set masked = false, which lets job logs show the value.
        safety: destructive
    examples:
      - log: |
          Error: POST https://gitlab.com/api/v4/projects/7/variables: 400 {message: {value: [is invalid]}}
      - log: |
          Error: POST https://gitlab.com/api/v4/projects/7/variables: 400 {message: {value: [is invalid]}}

            with gitlab_project_variable.key,
            on main.tf line 1, in resource "gitlab_project_variable" "key":
  - id: visibility
    match:
      - message: &visibility 'visibility_level: \[.{0,60}(not allowed|restricted)'
        provider: gitlab
      - message:
          - *visibility
          - /api/v4/
    confidence: likely
    title: The visibility is wider than the parent group or the instance allows
    explanation: A project or subgroup cannot be more visible than its group.
    fixes:
      - description: Set visibility_level = "private", or widen the group's first.
    examples:
      - log: |
          Error: POST https://gitlab.com/api/v4/projects: 400 {message: {visibility_level: [public is not allowed in a private group.]}}
      - log: |
          Error: POST https://git.example.com/api/v4/projects: 400 {message: {visibility_level: [private has been restricted by your GitLab administrator]}}

            with gitlab_project.shop,
            on main.tf line 1, in resource "gitlab_project" "shop":
references:
  - https://registry.terraform.io/providers/gitlabhq/gitlab/latest/docs/resources/project
  - https://registry.terraform.io/providers/gitlabhq/gitlab/latest/docs/resources/project_variable
