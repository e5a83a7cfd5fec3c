format: 1
title: A policy assignment or definition is invalid
unmarked: true
match:
  message:
    any:
      - Policy(Set)?DefinitionNotFound
      - InvalidCreatePolicy(Assignment|SetDefinition)Request
      - MissingPolicyParameter
      - UndefinedPolicyParameter
      - UnusedPolicyParameters
      - InvalidPolicyParameter\w*
      - InvalidDeletePolicy\w+
  azure.sdk: .+
causes:
  - id: lookup
    match:
      message: 'loading Policy (Set )?Definition List: (could not find|found more than one)'
    confidence: likely
    title: The lookup did not match exactly one policy definition
    explanation: >-
      Microsoft renames built-in definitions, adding [Preview] or [Deprecated], and display names are not unique. A
      custom one is found only with its management_group_name.
    fixes:
      - description: Look it up by `name`, which for a built-in definition is its GUID and never changes.
    examples:
      - log: |
          Error: loading Policy Definition List: could not find policy 'Allowed regions'

            with data.azurerm_policy_definition.main,
            on main.tf line 12, in data "azurerm_policy_definition" "main":
            12: data "azurerm_policy_definition" "main" {
  - id: value
    match:
      message: PolicyParameterValueNotAllowed
      azure.sdk: .+
    confidence: likely
    title: A policy parameter has a value that the definition does not allow
    explanation: >-
      Values are compared with their case, and Microsoft updates built-in definitions, so "deny" can stop working
      where "Deny" is listed.
    fixes:
      - description: >-
          Use one of the allowed values exactly as the error spells it. If a landing zone module sets it, upgrade the
          module or override the parameter.
    references:
      - https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/1313
    examples:
      - log: |
          Error: creating Policy Assignment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Policy Assignment Name: "no-root"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PolicyParameterValueNotAllowed: The value 'audit' is not allowed for policy parameter 'effect' in policy definition 'no-root'. The allowed values are 'Audit, Deny, Disabled'.
  - id: identity
    match:
      message: ResourceIdentityRequired
      azure.sdk: .+
    confidence: confirmed
    title: This policy assignment needs a managed identity
    explanation: Definitions with a deployIfNotExists or modify effect act through one.
    fixes:
      - description: Add an identity block and a location to the assignment.
    examples:
      - log: |
          Error: creating Policy Assignment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Policy Assignment Name: "tags"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ResourceIdentityRequired: The policy assignment 'tags' request is invalid. Policy assignments must include a 'managed identity' when assigning 'Modify' policy definitions.
  - id: in-use
    when:
      message: InvalidDeletePolicy
    confidence: likely
    title: The policy definition is still assigned, or part of an initiative
    explanation: >-
      Removing a parameter or renaming a definition replaces it, which Azure refuses while it is referenced.
    fixes:
      - description: >-
          Remove the references first, or create the new definition under another name with create_before_destroy.
    examples:
      - log: |
          Error: deleting Policy Definition (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Policy Definition Name: "tags"): performing Delete: unexpected status 400 (400 Bad Request) with error: InvalidDeletePolicyDefinitionRequest: The policy definition 'tags' cannot be deleted. It is referenced by the policy set definition 'baseline'.
  - id: parameters
    when:
      message: PolicyParameter
    confidence: likely
    title: The policy's parameters do not match those that its definition declares
    explanation: >-
      Each one without a default must be given, none may be extra, and a saved definition cannot lose one.
    fixes:
      - description: >-
          Correct the one that the error names; values are written as jsonencode({ NAME = { value = ... } }).
    examples:
      - log: |
          Error: creating Policy Assignment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Policy Assignment Name: "tags"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: MissingPolicyParameter: The policy assignment 'tags' is missing the parameter(s) 'tagName' as defined in the policy definition 'require-tag'.
  - id: not-visible
    unless:
      message: InvalidDeletePolicy|PolicyParameter
    confidence: likely
    title: The policy definition does not exist at this scope or above it
    explanation: >-
      A custom definition's ID holds the management group where it is stored, and it can be used only there and below.
      A new one also takes some minutes to become visible.
    fixes:
      - description: >-
          Check the management group and name in the definition's ID, and refer to the definition by attribute. If it
          was just created, run again.
    examples:
      - log: |
          Error: creating Policy Assignment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Policy Assignment Name: "tls"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: PolicySetDefinitionNotFound: The policy assignment create request is invalid. The policy set definition '/providers/Microsoft.Management/managementGroups/shop/providers/Microsoft.Authorization/policySetDefinitions/tls' could not be found.
references:
  - https://github.com/Azure/Azure-Landing-Zones/issues/1778
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_group_policy_assignment
