format: 1
title: An ARM template deployment failed
rank: fallback
unmarked: true
match:
  message: \bDeploymentFailed\b|InvalidTemplate\w*
  azure.sdk: .+
causes:
  - id: template
    when:
      message: InvalidTemplate\b
    confidence: likely
    title: The ARM template or its parameters are invalid
    explanation: >-
      Azure evaluates the template, so the plan cannot check it. In parameters_content, each parameter must be an
      object with a `value`.
    fixes:
      - description: Validate it outside {tool}.
        commands:
          - az deployment group validate --resource-group {azure.resource_group|RESOURCE_GROUP} --template-file TEMPLATE
    examples:
      - log: |
          Error: validating Template Deployment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Template Deployment Name: "extras"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidTemplate: Deployment template validation failed: 'The value for the template parameter 'name' is not provided.'
  - id: inner
    unless:
      message: InvalidTemplate\b
    confidence: likely
    title: A resource inside the ARM template failed[[ with {azure.inner_code}]]
    explanation: The outer code only wraps the real error, which the deployment's operations hold.
    fixes:
      - description: Read the failed operation's message, and mend that resource in the template.
        commands:
          - az deployment operation group list --resource-group {azure.resource_group|RESOURCE_GROUP} --name {azure.name|DEPLOYMENT}
    examples:
      - log: |
          Error: creating Template Deployment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Template Deployment Name: "extras"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "DeploymentFailed"
          Code: ""
          Message: "At least one resource deployment operation failed. Please list deployment operations for details."
          Activity Id: ""
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/resource_group_template_deployment
