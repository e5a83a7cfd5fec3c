format: 1
title: The Azure CLI cannot be run
overrides:
  - azure/cli-login
unmarked: true
match:
  message:
    any:
      - 'exec: \\?"az\\?": executable file not found'
      - Azure CLI not found on path
      - could not (parse|detect) Azure CLI version
      - unsupported Azure CLI version
      - Please ensure you have installed Azure CLI version
      - Error (parsing|unmarshaling) (json|the) result (from|of) (the )?Azure CLI
      - unmarshaling the output of Azure CLI
unless:
  message:
    any:
      - AADSTS
      - building ARM Config
      - authenticated object ID
      - run ['"`]az login
      - ChainedTokenCredential
      - DefaultAzureCredential
      - local-exec
      - 'getting credentials: exec'
place:
  block: provider
causes:
  - id: not-installed
    when:
      message: file not found|not found on path
    confidence: likely
    title: No Azure credentials were given, and the fallback, the `az` program, is not installed here
    explanation: >-
      The provider tries the Azure CLI only when it has no complete service principal, OIDC or managed identity
      settings. HCP Terraform workers and most containers have no `az`, and your local login does not reach a remote
      run.
    fixes:
      - description: >-
          In CI or a remote workspace, set ARM_CLIENT_ID, ARM_TENANT_ID and ARM_SUBSCRIPTION_ID, with
          ARM_CLIENT_SECRET or ARM_USE_OIDC=true, as environment variables, not Terraform variables.
      - description: On your own machine, install the Azure CLI, open a new terminal, and log in.
        commands:
          - az login
    examples:
      - log: |
          Error: unable to build authorizer for Resource Manager API: could not configure AzureCli Authorizer: could not parse Azure CLI version: launching Azure CLI: exec: "az": executable file not found in $PATH
  - id: broken
    unless:
      message: file not found|not found on path
    confidence: likely
    title: The Azure CLI, which the provider signs in through, fails or prints something unexpected
    explanation: >-
      The provider runs `az` and reads its output as JSON. A broken or very old installation, or a warning or upgrade
      prompt in the output, defeats that.
    fixes:
      - description: >-
          See that these print nothing but JSON, and reinstall the CLI if not. With a service principal in ARM_*
          variables, the CLI is not needed.
        commands:
          - az version -o json
          - az account show -o json
    examples:
      - log: |
          Error: unable to build authorizer for Resource Manager API: could not configure AzureCli Authorizer: could not parse Azure CLI version: unmarshaling the output of Azure CLI: invalid character 'N' looking for beginning of value
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/azure_cli
