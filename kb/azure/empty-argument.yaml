format: 1
title: The Azure SDK refused a value before sending it
unmarked: true
causes:
  - id: parameter
    match:
      message: 'autorest/validation: validation failed: parameter=(?P<parameter>\S+)'
    confidence: likely
    title: The value for {parameter|an argument} is empty or malformed
    explanation: >-
      The SDK checks names before any call. An empty variable, or a resource ID where a name belongs, is the usual
      reason.
    fixes:
      - description: >-
          Correct the matching argument. If it is right in the configuration, check the ID that was imported,
          including its capitals.
    examples:
      - log: |
          Error: resources.GroupsClient#Get: Invalid input: autorest/validation: validation failed: parameter=resourceGroupName constraint=MinLength value="" details: value length must be greater than or equal to 1
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/228
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/11511
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/6864
