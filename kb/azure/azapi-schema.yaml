format: 1
title: azapi's built-in schema rejects the resource
unmarked: true
match:
  - message:
      any:
        - embedded schema validation failed
        - schema_validation_enabled = false
        - the (argument )?.(body|type). is invalid:? .{0,200}(is not expected here|api-version is invalid|can't be found|is required, but)
  - message: The argument "body" is invalid|The value must not be a string
    provider: azapi
  - message: '.parent_id is invalid.: expect ID of'
causes:
  - id: parent
    when:
      message: parent_id is invalid
    confidence: confirmed
    title: parent_id is not the ID of the kind of resource that this type belongs under
    explanation: A top-level type takes a resource group's ID, and a child type its direct parent's.
    fixes:
      - description: Pass the `.id` of the kind of resource that the error names.
    examples:
      - log: |
          Error: Invalid configuration

            with azapi_resource.main,
            on main.tf line 12, in resource "azapi_resource" "main":
            12: resource "azapi_resource" "main" {

          `parent_id is invalid`: expect ID of `Microsoft.Network/virtualNetworks`
  - id: json-string
    when:
      message: must not be a string|cannot unmarshal string
    confidence: likely
    title: From azapi 2.0, body is an HCL object, not a JSON string
    explanation: Configurations written for 1.x wrap it in jsonencode().
    fixes:
      - description: Remove jsonencode() around body, and jsondecode() around output.
    examples:
      - log: |
          Error: Invalid Type

            with azapi_resource.main,
            on main.tf line 12, in resource "azapi_resource" "main":
            12: resource "azapi_resource" "main" {

          The value must not be a string
  - id: mismatch
    unless:
      message: must not be a string|cannot unmarshal string
    confidence: likely
    title: The body or API version does not match the schema built into this azapi release
    explanation: >-
      A property is misspelt, read-only, outside `properties`, or from another API version. Or the API version is
      newer than the provider.
    fixes:
      - description: >-
          Correct it, or upgrade azapi. If Azure's reference shows that you are right, skip the check on this
          resource.
        hcl: |
          schema_validation_enabled = false
    examples:
      - log: |
          Error: Invalid configuration

            with azapi_resource.main,
            on main.tf line 12, in resource "azapi_resource" "main":
            12: resource "azapi_resource" "main" {

          embedded schema validation failed: the argument "body" is invalid:
          `properties.skuName` is not expected here. Do you mean `properties.sku`?
references:
  - https://registry.terraform.io/providers/Azure/azapi/latest/docs/resources/resource
  - https://registry.terraform.io/providers/Azure/azapi/latest/docs/guides/2.0-upgrade-guide
