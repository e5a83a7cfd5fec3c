format: 1
title: App Service or Container Apps refuses a setting
unmarked: true
causes:
  - id: traffic
    match:
      message: '`ingress\.0\.traffic_weight[^`]{0,40}` (can be specified during creation|is not specified|has `latest_revision`|must be set to true)'
    confidence: likely
    title: The container app's traffic_weight blocks do not each name a revision
    explanation: >-
      A new app has one revision, so it takes one block. Later, each needs a revision_suffix, or latest_revision in
      just one.
    fixes:
      - description: Start with this in ingress, and split the traffic in a later apply.
        hcl: |
          traffic_weight {
            latest_revision = true
            percentage      = 100
          }
    examples:
      - log: |
          Error: at most one `ingress.0.traffic_weight` can be specified during creation

            with azurerm_container_app.main,
            on main.tf line 12, in resource "azurerm_container_app" "main":
            12: resource "azurerm_container_app" "main" {
  - id: repeated-setting
    match:
      message: Parameter with name \S{1,100} already exists
      azure.sdk: .+
    confidence: likely
    title: An app setting is sent twice
    explanation: >-
      The provider writes some settings itself, from the storage, Application Insights and Docker arguments, and names
      ignore case.
    fixes:
      - description: Remove that setting from app_settings, and use the argument for it.
    examples:
      - log: |
          Error: updating App Service "app-shop" (Resource Group "rg-shop"): web.AppsClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="BadRequest" Message="Parameter with name DOCKER_REGISTRY_SERVER_URL already exists."
  - id: revision-suffix
    match:
      message: revision with suffix .{0,70}already exists
      azure.sdk: .+
    confidence: confirmed
    title: The container app has already had a revision with this suffix
    explanation: >-
      A suffix can be used once, and every change to the template makes a new revision. azapi and some provider
      releases send the old suffix again by themselves.
    fixes:
      - description: >-
          Leave revision_suffix unset, or give it a new value with each change. If you do not set it, upgrade the
          provider or the module.
    references:
      - https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/pull/120
    examples:
      - log: |
          Error: updating Container App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Container App Name: "ca-shop"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "ContainerAppOperationError"
          Code: ""
          Message: "Failed to provision revision for container app 'ca-shop'. Error details: The following field(s) are either invalid or missing. Field 'template.revisionsuffix' is invalid with details: 'Invalid value: revision with suffix already exists."
          Activity Id: ""
  - id: zip-deploy
    match:
      message: publishing failed with status code|publis(h)?ing Zip Deployment failed|waiting for Zip Deployment to complete
      provider: azurerm
    confidence: possible
    title: The app's deployment endpoint refused the ZIP package
    explanation: >-
      zip_deploy_file goes to the SCM site with the publishing password, not through Resource Manager. 401 means that
      basic authentication is off, 403 that access restrictions or a private endpoint keep this machine out, and 409
      that another deployment is running.
    fixes:
      - description: >-
          Set webdeploy_publish_basic_authentication_enabled = true.
        when:
          message: status code 401
      - description: >-
          Let this machine through the SCM site's access restrictions, or run from a network that reaches it.
        when:
          message: status code 403
      - description: >-
          Read the app's deployment log, and run again once no other deployment runs.
        unless:
          message: status code 40[13]
    examples:
      - log: |
          Error: publishing failed with status code 401 Unauthorized

            with azurerm_linux_web_app.main,
            on main.tf line 12, in resource "azurerm_linux_web_app" "main":
            12: resource "azurerm_linux_web_app" "main" {
  - id: runtime
    match:
      message: (Linux|Windows)FxVersion has an invalid value
      azure.sdk: .+
    confidence: likely
    title: The runtime stack is not one that this plan offers
    explanation: The version is unknown or retired, or a Linux stack is set on a Windows plan.
    fixes:
      - description: >-
          Correct application_stack (linux_fx_version on the older resources), and use a Linux plan (os_type =
          "Linux"; formerly reserved = true).
        commands:
          - az webapp list-runtimes
    examples:
      - log: |
          Error: creating Linux Web App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: The parameter LinuxFxVersion has an invalid value.
  - id: flex
    match:
      message: for Flex Consumption sites is invalid|FunctionAppConfig is (invalid|required)
      azure.sdk: .+
    confidence: likely
    title: A Flex Consumption plan needs its own resource type and settings
    explanation: >-
      It takes the runtime and storage as properties of the app, and refuses app settings such as
      FUNCTIONS_WORKER_RUNTIME.
    fixes:
      - description: >-
          Use azurerm_function_app_flex_consumption with runtime_name and runtime_version, and remove the named
          setting from app_settings.
    examples:
      - log: |
          Error: creating Linux Function App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: The following app setting (Site.SiteConfig.AppSettings.FUNCTIONS_WORKER_RUNTIME) for Flex Consumption sites is invalid.
  - id: restriction
    match:
      message: IpSecurityRestriction(\.\w+)? is invalid
      azure.sdk: .+
    confidence: likely
    title: An ip_restriction is malformed
    explanation: >-
      Each needs exactly one of ip_address (in CIDR form), service_tag and virtual_network_subnet_id.
    fixes:
      - description: Add /32 to a single address, and set the unused arguments to null.
    examples:
      - log: |
          Error: creating Linux Web App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: BadRequest: IpSecurityRestriction.IpAddress is invalid. It must be in CIDR format.
  - id: source-token
    match:
      message: Cannot find SourceControlToken
      azure.sdk: .+
    confidence: likely
    title: App Service has no token for the source repository
    explanation: >-
      The token belongs to the identity that runs {tool}, so one authorised in the portal may not count.
    fixes:
      - description: >-
          Add an azurerm_source_control_token and depend on it, or set use_manual_integration = true for a public
          repository.
    examples:
      - log: |
          Error: creating App Service Source Control (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: NotFound: Cannot find SourceControlToken with name GitHub.
  - id: resources
    match:
      message: ContainerAppInvalidResourceTotal|total requested CPU and memory resources
      azure.sdk: .+
    confidence: likely
    title: The containers' CPU and memory are not an allowed pair
    explanation: On the Consumption profile the total goes in steps of 0.25 CPU, with 2 Gi for each CPU.
    fixes:
      - description: Use a pair such as cpu = 0.5 and memory = "1Gi".
    examples:
      - log: |
          Error: creating Container App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: ContainerAppInvalidResourceTotal: The total requested CPU and memory resources for this application (CPU: 0.5, memory: 2) is invalid.
  - id: secret
    match:
      message: ContainerApp\w*Secret\w*(NotFound|Invalid)|Unable to get value using Managed identity
      azure.sdk: .+
    confidence: likely
    title: The container app cannot resolve a secret
    explanation: >-
      Each secret_name needs a secret block with a value. For a Key Vault secret, the app's identity must have access
      before the app exists.
    fixes:
      - description: >-
          Declare the secret. For Key Vault, use a user-assigned identity with Key Vault Secrets User, and depend on
          that role assignment.
    examples:
      - log: |
          Error: creating Container App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Name: "shop"): unexpected status 400 (400 Bad Request) with error: ContainerAppSecretRefNotFound: SecretRef 'db' defined for container 'web' not found.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/linux_web_app
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/function_app_flex_consumption
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/source_control_token
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/app_service_virtual_network_swift_connection
