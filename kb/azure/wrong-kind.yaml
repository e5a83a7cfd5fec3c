format: 1
title: The object in Azure is of another kind than the resource type manages
rank: fallback
match:
  - message:
      any:
        - is not of kind|mismatched kind
        - was not a (Web App|VM Protected Item)
        - 'is not (an? )?(kusto|AKS|Aml) '
        - '(^|\s)classif\w+ .{0,400}Expected: '
        - '\b(was|is) not (of type|of kind|type) '
        - (was|is) not an? .{0,60}(Connector|Connection|Dataset|Target|Policy|Database|Environment|Event Source|Configuration)\b
        - type was (not \w|\w+, expected)
        - mismatched (type|scope)
        - wrong type received
        - .kind. mismatch
        - exisi?ting resource (is|was) not
        - cannot be (managed|read) by (this|`)
        - use the `azurerm_\w+` resource for
        - converting .{1,400} to an? .{0,40}(Input|Output)$
    provider: azurerm
unless:
  azure.status: .+
  azure.code: .+
causes:
  - id: other-type
    confidence: possible
    title: The object under this ID is of another kind than {resource_type|this resource type} manages
    explanation: >-
      Azure keeps several kinds under one path, and the provider has a type for each. It was imported as the wrong
      type, or another block or the portal replaced it under the same name.
    fixes:
      - description: >-
          Use the resource or data source type for the kind that the message shows, and give objects of different
          kinds different names.
      - description: >-
          If it is already in the state, forget it there and import it as the right type. If the type is right,
          upgrade the provider. Values that the API does not return, such as passwords, are lost from the state.
        commands:
          - '{tool} state rm {address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: importing Kubernetes Cluster "aks-shop": use the `azurerm_kubernetes_automatic_cluster` resource for clusters using the `Automatic` SKU

            with azurerm_kubernetes_cluster.main,
            on main.tf line 12, in resource "azurerm_kubernetes_cluster" "main":
            12: resource "azurerm_kubernetes_cluster" "main" {
references:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/main/internal/services/containers/kubernetes_cluster_resource.go
