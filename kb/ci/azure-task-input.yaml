format: 1
title: An Azure Pipelines Terraform task lacks an input
unmarked: true
match:
  message: 'Input required: (?P<input>backend(Service|Azure|AWS|GCP)\w+|environmentServiceName\w*)'
causes:
  - id: missing
    confidence: confirmed
    title: The Terraform task has no value for `{input}`
    explanation: >-
      Terraform has not run yet. init takes the `backend...` inputs, while plan, apply and destroy each need a service
      connection in `environmentServiceName...`.
    fixes:
      - description: Set `{input}` under this task's `inputs`, and check that any parameter in it is not empty.
    examples:
      - log: |
          ##[error]Error: Input required: environmentServiceNameAzureRM
references:
  - https://github.com/microsoft/azure-pipelines-terraform/blob/main/overview.md
  - https://github.com/microsoft/azure-pipelines-extensions/issues/820
