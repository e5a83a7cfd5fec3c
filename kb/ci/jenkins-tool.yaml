format: 1
title: Jenkins has no Terraform tool of that name
unmarked: true
match:
  - message: Tool type "terraform" does not have an install of "(?P<name>[^"]+)"
  - message: No \S*TerraformInstallation named (?P<name>\S+) found
  - message: Invalid tool type "terraform"
causes:
  - id: not-configured
    confidence: likely
    title: Jenkins has no Terraform installation[[ named `{name}`]]
    explanation: >-
      A pipeline's `tools` name must equal one that is configured in Jenkins, and the Terraform plugin must be installed.
    fixes:
      - description: >-
          Add it under Manage Jenkins, Tools, or install Terraform on the agent and drop the `tools` entry.
    examples:
      - log: |
          WorkflowScript: 4: Tool type "terraform" does not have an install of "tf-1.9" configured - did you mean "null"?
      - log: |
          ERROR: No org.jenkinsci.plugins.terraform.TerraformInstallation named tf-1.9 found
      - log: |
          Invalid tool type "terraform"
references:
  - https://github.com/jenkinsci/terraform-plugin
  - https://plugins.jenkins.io/terraform/
