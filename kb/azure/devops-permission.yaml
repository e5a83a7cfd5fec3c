format: 1
title: Azure DevOps refuses a change to a repository or service connection
causes:
  - id: branch-policy
    match:
      message: TF402455
      provider: azuredevops
    confidence: confirmed
    title: A branch policy allows changes to this branch only by pull request
    explanation: The policy was created before the file, or applies to every repository of the project.
    fixes:
      - description: >-
          Make the policy depend on the files and ignore later changes to their content, or write to another branch.
      - description: >-
          Or allow the identity "Bypass policies when pushing", which lets it change the branch without review.
        safety: destructive
    examples:
      - log: |
          Error: Create repository file failed: TF402455: Pushes to this branch are not permitted; you must use a pull request to update this branch.

            with azuredevops_git_repository_file.main,
            on main.tf line 12, in resource "azuredevops_git_repository_file" "main":
            12: resource "azuredevops_git_repository_file" "main" {
  - id: git-permission
    match:
      message: 'TF401027: You need the Git ''(?P<permission>\w+)'' permission'
      provider: azuredevops
    confidence: confirmed
    title: The provider's identity lacks the Git permission {permission}
    explanation: A token's scopes do not grant it. In a pipeline, the identity is often the project's Build Service.
    fixes:
      - description: >-
          Allow it for the identity that the message names, under Project settings, Repositories, Security.
    examples:
      - log: |
          Error: Creating repository in Azure DevOps: TF401027: You need the Git 'CreateRepository' permission to perform this action.

            with azuredevops_git_repository.main,
            on main.tf line 12, in resource "azuredevops_git_repository" "main":
            12: resource "azuredevops_git_repository" "main" {
  - id: connection
    match:
      message: Service connection not fully returned
    confidence: likely
    title: The provider's identity may not read this service connection
    explanation: Azure DevOps answers with an empty object rather than a refusal.
    fixes:
      - description: Give the identity a role on the connection, and the token the Service Connections scope.
      - description: >-
          If you have checked that the connection was deleted by hand, remove it from the state. One that still exists
          would go unmanaged.
        safety: destructive
    examples:
      - log: |
          Error: Service connection not fully returned, this appears to be a permission issue with PAT/SPN/identity etc.

            with azuredevops_serviceendpoint_azurerm.main,
            on main.tf line 12, in resource "azuredevops_serviceendpoint_azurerm" "main":
            12: resource "azuredevops_serviceendpoint_azurerm" "main" {
references:
  - https://github.com/microsoft/coe-starter-kit/issues/3597
  - https://github.com/Azure/ALZ-PowerShell-Module/issues/136
