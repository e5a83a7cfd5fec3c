format: 1
title: A value is not the Azure resource ID that was expected
unmarked: true
match:
  - message:
      any:
        - 'parsing the \w+ ID: the (segment|number of segments)'
        - parsing segment "\w+"
        - the number of segments didn't match
        - The parsed Resource ID was missing a value
        - Expected a \w+ ID that matched
        - ID was missing the .{1,60} element
        - Can ?not parse Azure ID
        - 'as a resource id: '
        - ID contained more segments than required
        - No subscription ID found in
        - unexpected segment ".{1,200}" present at the end
        - number of path segments is not divisible by 2
        - 'parsing Azure ID:'
        - could not parse .{1,300} as Azure resource ID
  - message: LinkedInvalidPropertyId
    azure.sdk: .+
  - message: cannot parse an empty string
    provider: azurerm|azuread
  - message: expect(ed)? .{0,60}ID to be (in )?the format .{0,200}\|
    summary: (?-i:\{(resourceId|\w+Id)\}\|)
  - message: ID contained no `\w+` segment|parsed \w+_id '[^']{0,600}' doesn't contain|parsing supplied resource id
  - message: Expected (\w+ ){0,4}ID to be in the format `?\{scope\}
capture:
  - should be the literal value "(?P<literal>[\w.]+)"
  - parsing the (?P<wanted>\w+) ID
  - parsing "(?P<given>[^"]+)"
  - expected to reference resources of type (?P<expected_type>[\w/]+)
causes:
  - id: wrong-type
    match:
      message: InvalidJsonReferenceWrongType|is referencing resource of a wrong type
      azure.sdk: .+
    confidence: likely
    title: An argument holds the ID of the wrong type of resource
    explanation: >-
      The ID is well formed, but this argument takes only {expected_type|the type in the details}. Look-alikes do not
      count: a Virtual WAN gateway, for example, is not a virtual network gateway.
    fixes:
      - description: >-
          Pass the `.id` of a resource of that type, or use the resource that is made for the kind you have.
    references:
      - https://github.com/hashicorp/terraform/issues/27215
    examples:
      - log: |
          Error: network.VirtualNetworkGatewayConnectionsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidRequestFormat" Message="Cannot parse the request." Details=[{"code":"InvalidJsonReferenceWrongType","message":"Reference Id /subscriptions/0000/resourceGroups/rg-shop/providers/Microsoft.Network/expressRouteGateways/shop is referencing resource of a wrong type. The Id is expected to reference resources of type virtualNetworkGateways."}]
  - id: compound
    when:
      message: expect(ed)? .{0,60}ID to be (in )?the format .{0,200}\|
    confidence: confirmed
    title: This resource takes an ID of several parts joined by `|`
    explanation: >-
      Associations and settings have no ID of their own in Azure, so the provider joins those of what they connect.
    fixes:
      - description: Write the ID as the message shows, in quotes, since a shell takes `|` as a pipe.
    examples:
      - log: |
          Error: expected the Monitor Diagnostics ID to be in the format `{resourceId}|{name}` but got 1 segments
  - id: empty
    when:
      message: Property id '' at path
    confidence: likely
    title: An ID in the request is an empty string
    explanation: >-
      A variable defaults to "", or this provider release sends an empty value for an argument that you left out.
    fixes:
      - description: >-
          Give the argument behind that path a resource ID, or null. If you do not set it, upgrade the provider or pin
          the previous release.
    references:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/1166
    examples:
      - log: |
          Error: creating Kubernetes Cluster "aks-shop" (Resource Group "rg-shop"): containerservice.ManagedClustersClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="LinkedInvalidPropertyId" Message="Property id '' at path 'properties.diskEncryptionSetID' is invalid."
  - id: reference
    match:
      message: InvalidJsonReferenceFormat
      azure.sdk: .+
    confidence: likely
    title: An argument that takes a resource ID holds a name, an address or another kind of ID
    explanation: >-
      Network resources refer to each other by full ID, and Azure reports a bad one only as a request that it cannot
      parse.
    fixes:
      - description: Pass the `.id` of the right resource for the reference that the details name.
    examples:
      - log: |
          Error: creating Network Interface "nic-web" (Resource Group "rg-shop"): network.InterfacesClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidRequestFormat" Message="Cannot parse the request." Details=[{"code":"InvalidJsonReferenceFormat","message":"Reference Id web is not formatted correctly."}]
  - id: git-bash
    when:
      message: Program Files/Git/(subscriptions|providers)
    confidence: confirmed
    title: Git Bash turned the resource ID into a Windows path
    explanation: It rewrites any argument that starts with a slash.
    fixes:
      - description: Turn that off, or use PowerShell.
        commands:
          - export MSYS_NO_PATHCONV=1
    examples:
      - log: |
          Error: parsing Resource ID "C:/Program Files/Git/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourceGroups/rg-shop": parsing Azure ID: invalid URI for request
  - id: entra
    when:
      message: /(applications|servicePrincipals|groups|users)/\w
      given: (?!/subscriptions/).+
    confidence: likely
    title: An azuread `id` and `object_id` have been mixed up
    explanation: >-
      From azuread 3.0, `id` is a path such as /servicePrincipals/GUID. Arguments such as application_id and
      service_principal_id take that path, as does import; those named object_id or client_id take a bare GUID.
    fixes:
      - description: Pass the `.id` of the right kind of object, or write the ID in the form that the error shows.
    examples:
      - log: |
          Error: parsing "9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34": parsing the Application ID: the number of segments didn't match

          Expected a Application ID that matched (containing 2 segments):

          > /applications/applicationId
  - id: spelling
    when:
      message: parsing segment "|the segment at position|ID was missing the
    confidence: likely
    title: The resource ID has a wrongly cased or different segment[[ where `{literal}` belongs]]
    explanation: >-
      Azure ignores case in IDs, but the provider does not, and the portal, the CLI and older releases give forms such
      as `resourcegroups`. If more than case differs, it is the ID of another kind of resource[[ than a {wanted}]].
    fixes:
      - description: >-
          Write the ID exactly as the expected pattern, or pass the right resource's `.id`. From 4.0,
          provider::azurerm::normalise_resource_id() mends the case.
      - description: If the ID comes from the state, upgrade the provider.
      - description: >-
          Or back up the state, remove the resource from it and import it under the corrected ID. Values that Azure
          does not return, such as passwords, are lost from the state.
        safety: destructive
    examples:
      - log: |
          Error: parsing "/subscriptions/5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa/resourcegroups/rg-shop/providers/Microsoft.Web/serverFarms/asp": parsing segment "staticResourceGroups": parsing the AppServicePlan ID: the segment at position 2 didn't match

          The parsed Resource ID was missing a value for the segment at position 2
          (which should be the literal value "resourceGroups").
        says:
          - '`resourceGroups`'
  - id: not-an-id
    unless:
      message: parsing segment "|the segment at position|ID was missing the
    confidence: likely
    title: The value is not the full resource ID[[ of a {wanted}]]
    explanation: >-
      It is a name, a GUID, a URL, an empty string, or the ID of a parent or child. The argument or import needs the
      whole path, /subscriptions/.../providers/....
    fixes:
      - description: >-
          Pass the `.id` of the right resource or data source, unquoted, and null rather than "" to leave it unset.
    examples:
      - log: |
          Error: parsing "apim-shop": parsing the Service ID: the number of segments didn't match

          Expected a Service ID that matched (containing 8 segments):
      - log: |
          Error: Expected Role Assignment ID to be in the format `{scope}/providers/Microsoft.Authorization/roleAssignments/{name}` but got "9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34"
      - log: |
          Error: parsing "": cannot parse an empty string

            with azurerm_subnet_route_table_association.web,
            on main.tf line 1, in resource "azurerm_subnet_route_table_association" "web":
      - log: |
          Error: ID contained no `resourceGroups` segment!
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/28951
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/25565
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/23036
