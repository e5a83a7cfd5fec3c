format: 1
title: A resource needs something to be set up first
unmarked: true
match:
  - message: because a health probe or health extension was not|CannotUseInactiveHealthProbe|could not be found in the extension repository|typeHandlerVersion is invalid|(virtual machine|VM) .{0,200}is not generalized|AccountCustomSubDomainNameNotSet|does not have CustomSubDomainName|ResourceKindRequireAcceptTerms|agree to Responsible AI terms|ManagedEnvironmentInvalidNetworkConfiguration|only be linked to 1 Private DNS zone\S* with auto-registration|Permission to write and delete on resources of type \S+ is required on the subscription|not authorized to create subscriptions|InsufficientPermissionsOnInvoiceSection
    azure.sdk: .+
causes:
  - id: health
    when:
      message: because a health probe or health extension was not|CannotUseInactiveHealthProbe
    confidence: likely
    title: The scale set has no working health probe
    explanation: >-
      Rolling and automatic upgrades need one, and a probe counts only once a load balancing rule uses it.
    fixes:
      - description: >-
          Set health_probe_id and add depends_on for the azurerm_lb_rule that uses the probe, or add the application
          health extension.
  - id: extension
    when:
      message: could not be found in the extension repository|typeHandlerVersion is invalid
    confidence: likely
    title: No VM extension has this publisher, type and version
    explanation: >-
      type_handler_version takes only major.minor, and Linux and Windows have different publishers and types.
    fixes:
      - description: Correct the three values.
        commands:
          - az vm extension image list --location LOCATION --publisher PUBLISHER --output table
  - id: generalize
    when:
      message: (virtual machine|VM) .{0,200}is not generalized
    confidence: likely
    title: The source VM has not been generalised
    explanation: >-
      An image can be captured only from a deprovisioned, stopped VM, which cannot be started again.
    fixes:
      - description: >-
          Run sysprep or waagent -deprovision in a VM that you can spare, then az vm deallocate and az vm generalize.
        safety: destructive
  - id: subdomain
    when:
      message: AccountCustomSubDomainNameNotSet|does not have CustomSubDomainName
    confidence: likely
    title: The AI services account needs a custom subdomain
    explanation: Private endpoints and network rules depend on it.
    fixes:
      - description: Set custom_subdomain_name on the azurerm_cognitive_account.
  - id: terms
    when:
      message: ResourceKindRequireAcceptTerms|agree to Responsible AI terms
    confidence: likely
    title: The subscription has not accepted the Responsible AI terms
    explanation: They can be accepted only in the portal.
    fixes:
      - description: Create one resource of this kind in the portal, accepting the terms, then run again.
  - id: environment-subnet
    when:
      message: ManagedEnvironmentInvalidNetworkConfiguration
    confidence: likely
    title: The subnet does not suit the Container Apps environment
    explanation: >-
      A consumption-only environment needs an undelegated /23. One with workload profiles needs a /27 delegated to
      Microsoft.App/environments.
    fixes:
      - description: Resize the subnet, or add a workload_profile block and the delegation.
  - id: registration
    when:
      message: only be linked to 1 Private DNS zone\S* with auto-registration
    confidence: likely
    title: The network already registers its VMs in another private zone
    explanation: Only one of a network's links may have registration on.
    fixes:
      - description: Set registration_enabled = false on this link. Private endpoint zones do not need it.
  - id: move-subscription
    when:
      message: Permission to write and delete on resources of type \S+ is required on the subscription
    confidence: likely
    title: The caller may not move this subscription
    explanation: Moving one changes who inherits access, so it needs the right to assign roles there.
    fixes:
      - description: >-
          Give the caller Owner on the subscription, and Management Group Contributor on the old and new groups.
  - id: billing-role
    when:
      message: not authorized to create subscriptions|InsufficientPermissionsOnInvoiceSection
    confidence: likely
    title: The caller has no billing role that can create subscriptions
    explanation: Billing roles are separate from Azure RBAC, so Owner does not help.
    fixes:
      - description: >-
          Give it the subscription creator role on the enrolment account or invoice section in billing_scope_id.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_virtual_machine_scale_set
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/virtual_machine_extension
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/image
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_account
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app_environment
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/private_dns_zone_virtual_network_link
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/management_group_subscription_association
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/subscription
examples:
  - log: |
      Error: creating Linux Virtual Machine Scale Set (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Rolling Upgrade mode is not supported for this Virtual Machine Scale Set because a health probe or health extension was not provided.
    cause: health
  - log: |
      Error: creating Virtual Machine Extension (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: ArtifactNotFound: Extension with publisher 'Microsoft.Compute', type 'CustomScript', and type handler version '2.0' could not be found in the extension repository.
    cause: extension
  - log: |
      Error: creating Image (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: OperationNotAllowed: The source virtual machine is not generalized.
    cause: generalize
  - log: |
      Error: creating Private Endpoint (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: AccountCustomSubDomainNameNotSet: Account ai-shop does not have CustomSubDomainName set.
    cause: subdomain
  - log: |
      Error: creating Cognitive Account (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: ResourceKindRequireAcceptTerms: This subscription cannot create TextAnalytics until you agree to Responsible AI terms for this resource.
    cause: terms
  - log: |
      Error: creating Container App Environment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: ManagedEnvironmentInvalidNetworkConfiguration: Provided subnet must have a size of at least /23.
    cause: environment-subnet
  - log: |
      Error: creating Private Dns Zone Virtual Network Link (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: Conflict: A virtual network can only be linked to 1 Private DNS zone(s) with auto-registration enabled.
    cause: registration
  - log: |
      Error: creating Management Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: Permission to write and delete on resources of type 'Microsoft.Authorization/roleAssignments' is required on the subscription or its ancestors.
    cause: move-subscription
  - log: |
      Error: creating Subscription (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
      Resource Group Name: "rg-shop"
      Name: "shop"): unexpected status 400 (400 Bad Request) with error: UserNotAuthorized: User is not authorized to create subscriptions on this enrollment account
    cause: billing-role
