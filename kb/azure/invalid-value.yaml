format: 1
title: Azure rejected a value
rank: fallback
unmarked: true
match:
  - azure.status: 400|422
    azure.sdk: .+
  - azure.code: Invalid\w*|BadRequest|Validation\w*|\w*(Invalid|NotSupported|NotAllowed|Unsupported)\w*|ParameterOutOfRange
    azure.sdk: .+
  - azure.reason: .*(deprecated|retired|retirement|no longer (supported|available|allowed)).*
    azure.code: (?!DeploymentFailed|Unauthorized|Forbidden|Auth).+
    azure.sdk: .+
  - azure.reason: .*((not (supported|available|allowed)|only (supported|available)|requires?).{0,60}\b(sku|tier|edition)|\b(sku|tier|edition)\b.{0,60}(not (support|available|allow))).*
    azure.code: (?!DeploymentFailed|Unauthorized|Forbidden|Auth).+
    azure.sdk: .+
  - azure.reason: .*(is (required|missing|mandatory)|(cannot|must not|should not) be (null|empty)|must be (specified|provided)).*
    azure.code: (?!DeploymentFailed|Unauthorized|Forbidden|Auth).+
    azure.sdk: .+
capture:
  - (?:value of parameter|(?:Required )?(?:parameter|property)(?= ')|\bTarget=) ?['"]?(?P<property>[\w.\[\]]{1,120}\w)
  - value (?:given |specified |provided )?for (?:the )?(?:parameter|property)\s?'?(?P<property>[\w.\[\]*]{1,120}\w)
  - (?:parameters are invalid:|The parameter(?= \S+ has an invalid))\s?'?(?P<property>[\w.\[\]*]{1,120}\w)
  - value of the (?:parameter )?(?=')\s?'?(?P<property>[\w.\[\]*]{1,120}\w)
causes:
  - id: retired
    when:
      azure.reason: .*(deprecated|retired|retirement|no longer (supported|available|allowed)).*
    confidence: likely
    title: Azure has retired a SKU, version or feature that this {azure.kind|resource} uses
    explanation: 'Existing resources may keep working while new ones are refused. It said: {azure.reason}[[ That points to {argument.meant}.]]'
    fixes:
      - description: >-
          Move to the successor that it names. If you do not set the value, it is the default of an old provider or
          module: set it explicitly, or upgrade them.
    examples:
      - log: |
          Error: creating Service "shop" (Resource Group "rg-shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: TLS 1.0 is no longer supported.
      - log: |
          Error: creating Registry (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Registry Name: "crshop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "ClassicSkuDeprecated"
          Code: ""
          Message: "Classic SKU is now deprecated. Please select a managed SKU."
          Activity Id: ""
  - id: tier
    when:
      azure.reason: .*((not (supported|available|allowed)|only (supported|available)|requires?).{0,60}\b(sku|tier|edition)|\b(sku|tier|edition)\b.{0,60}(not (support|available|allow))).*
    confidence: likely
    title: The chosen SKU or tier does not offer this, or is not offered here
    explanation: 'Features and regions differ by SKU, and the plan does not check them. Azure said: {azure.reason}[[ That points to {argument.meant}.]]'
    fixes:
      - description: >-
          Choose a SKU that has the feature in this region (often Standard or Premium), or remove the setting.
    examples:
      - log: |
          Error: creating Service "shop" (Resource Group "rg-shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Feature properties.subnetId requires a Premium sku to be set.
  - id: required
    when:
      azure.reason: .*(is (required|missing|mandatory)|(cannot|must not|should not) be (null|empty)|must be (specified|provided)).*
    unless:
      message: permission|authoriz
    confidence: likely
    title: Azure needs {property|a value} that the request left out or empty
    explanation: 'The provider treats it as optional, but these settings require it. Azure said: {azure.reason}[[ That points to {argument.meant}.]]'
    fixes:
      - description: >-
          Set the matching argument (the same name, with underscores), and check that no variable behind it is empty.
          If the resource has no such argument, upgrade the provider.
    examples:
      - log: |
          Error: creating Service "shop" (Resource Group "rg-shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Required parameter 'adminPassword' is missing (null).
  - id: json
    when:
      azure.reason: .*(Could not find member|could not be deserialized|Error converting value|Unexpected character encountered).*
    confidence: likely
    title: The request's JSON does not have the shape that the API expects
    explanation: 'A key is misspelt, at the wrong level or of the wrong type for this API version. Azure said: {azure.reason}[[ That points to {argument.meant}.]]'
    fixes:
      - description: Correct the JSON or body argument, building it with jsonencode(). If you pass none, upgrade the provider.
    examples:
      - log: |
          Error: creating Service "shop" (Resource Group "rg-shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Could not find member 'skew' on object of type 'ResourceDefinition'.
  - id: rejected
    when:
      azure.reason: .+
    confidence: possible
    title: Azure rejected {property|a setting} of this {azure.kind|resource}[[ ({azure.code})]]
    explanation: >-
      The plan does not check the service's own rules, which vary by SKU and region. It said: {azure.reason}[[ That
      points to {argument.meant}.]][[ The details add: {azure.inner_reason}]]
    fixes:
      - description: >-
          Change the argument behind the property that it names; the API writes in camelCase what the provider writes
          with underscores. Look for an empty variable, a name where an ID belongs, or a value that the SKU or region
          lacks. If you do not set it, set it explicitly or upgrade the provider, whose default may be out of date.
      - description: >-
          The resource is in a downloaded module, so change the inputs that you pass it. If this began with a new
          module release, pin the previous `version`; if the module is old, upgrade it.
        when:
          file: .*\.terraform[/\\]modules.*
    examples:
      - log: |
          Error: creating Namespace (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Namespace Name: "sb-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidRequestContent: The value of property 'capacity' is not valid.
      - log: |
          Error: updating Server (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Server Name: "sql-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InvalidParameterValue: Invalid value given for parameter AzureADOnlyAuthentication. Specify a valid parameter value.

            with azurerm_mssql_server.main,
            on main.tf line 12, in resource "azurerm_mssql_server" "main":
            12: resource "azurerm_mssql_server" "main" {
        says: [Azure rejected AzureADOnlyAuthentication]
      - log: |
          Error: creating Subnet "app" (Resource Group "rg-shop"): network.SubnetsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidRequestFormat" Message="Cannot parse the request." Details=[{"code":"InvalidJson","message":"Error reading string."}]
        says: ['The details add: Error reading string.']
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/4361
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20162
