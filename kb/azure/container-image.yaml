format: 1
title: A container app or group cannot pull its image
unmarked: true
match:
  - message:
      any:
        - InaccessibleImage
        - RegistryErrorResponse
        - containers\.[\w-]{1,60}\.image' is invalid
        - unable to pull image using Managed identity
        - Failed to provision revision for container app.{0,200}Operation expired
    azure.sdk: .+
causes:
  - id: ports
    match:
      message: MissingIpAddressPorts|is not exposed on any individual container in the container group
      kind: diagnostic
    confidence: confirmed
    title: The container group's ports do not agree with its containers'
    explanation: >-
      A group with an IP address needs at least one port, and each exposed_port must also be a port of a container.
    fixes:
      - description: Add a ports block to the container, or set ip_address_type = "None".
    examples:
      - log: |
          Error: creating Container Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Container Group Name: "ci-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: MissingIpAddressPorts: The ports in the 'ipAddress' of container group 'ci-shop' cannot be empty.
  - id: not-ready
    when:
      message: Operation expired
    confidence: likely
    title: The container app's revision never became ready
    explanation: >-
      The message hides why. Usually the app's identity cannot pull the image; otherwise the container crashes, or
      does not answer on the ingress target_port or its probes.
    fixes:
      - description: >-
          Read the app's system logs. Use a user-assigned identity that has AcrPull before the app is created, and
          match target_port and the probes to the image.
    examples:
      - log: |
          Error: creating Container App (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Container App Name: "web"): polling after CreateOrUpdate: polling failed: the Azure API returned the following error:

          Status: "Failed"
          Code: "ContainerAppOperationError"
          Message: "Failed to provision revision for container app 'web'. Error details: Operation expired."
  - id: cannot-pull
    unless:
      message: Operation expired
    confidence: likely
    title: Azure cannot pull or start the container image
    explanation: >-
      The tag must exist before the app is created, and a private registry needs credentials. A system-assigned
      identity cannot be granted AcrPull until the app exists, and Docker Hub limits anonymous pulls.
    fixes:
      - description: >-
          Push the image first. Use a user-assigned identity with AcrPull, name it in the registry block, and depend
          on the role assignment.
    examples:
      - log: |
          Error: creating Container Group (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Container Group Name: "ci-shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InaccessibleImage: The image 'acrshop.azurecr.io/web:1' in container group 'ci-shop' is not accessible. Please check the image and registry credential.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/container_app
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20435
