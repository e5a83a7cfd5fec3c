format: 1
title: A pipeline task cannot start Terraform
unmarked: true
match:
  - message: Terraform command '(version|init)' failed with exit code 'null'
  - message: spawn \S*[/\\](terraform|tofu|terragrunt)(\.exe)? ENOENT
causes:
  - id: working-directory
    confidence: likely
    title: The task's working directory probably does not exist
    explanation: >-
      Node.js reports ENOENT against the program, or no exit code, when the folder to run it in is missing. A deployment job checks
      nothing out by default, and a second checkout moves the first into a subfolder.
    fixes:
      - description: Correct `workingDirectory`, and check out the repository or download the artifact in this job.
      - description: >-
          If the folder is there, the agent's cached Terraform is gone: clear it from the tool cache and run the installer
          step again.
    examples:
      - log: |
          ##[error]Error: There was an error when attempting to execute the process '/opt/hostedtoolcache/terraform/1.9.8/x64/terraform'. This may indicate the process failed to start. Error: spawn /opt/hostedtoolcache/terraform/1.9.8/x64/terraform ENOENT
      - log: |
          ##[error]Terraform command 'init' failed with exit code 'null'.
references:
  - https://github.com/microsoft/azure-pipelines-terraform/blob/main/overview.md
  - https://github.com/microsoft/azure-pipelines-extensions/issues/966
