format: 1
title: Azure Pipelines cannot resolve the Terraform task
unmarked: true
match:
  - message: references a task called '\S*Terraform
  - message: task name Terraform\w* is ambiguous
causes:
  - id: extension
    confidence: likely
    title: The organisation has no Terraform extension with this task, or has two
    explanation: The tasks come from Marketplace extensions, and two publishers use the same names.
    fixes:
      - description: >-
          Install the extension, or write the full task name with its publisher, and check the version after `@`.
    examples:
      - log: |
          Job Plan: Step task reference is invalid. The task name TerraformInstaller is ambiguous.
      - log: |
          A task is missing. The pipeline references a task called 'TerraformInstaller'. This usually indicates the task isn't installed
references:
  - https://github.com/microsoft/azure-pipelines-terraform/blob/main/overview.md
  - https://github.com/microsoft/azure-pipelines-terraform/issues/205
  - https://github.com/Azure/alz-terraform-accelerator/issues/57
