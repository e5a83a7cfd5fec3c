format: 1
title: A Container Apps environment is not ready
causes:
  - id: not-provisioned
    match:
      message: ManagedEnvironmentNotProvisioned|Managed environment failed to initialize|ManagedEnvironmentNotReadyForAppCreation
      azure.sdk: .+
    confidence: likely
    title: The Container Apps environment is still provisioning, or has failed
    explanation: >-
      Apps can be deployed only into one whose state is Succeeded. Blocked outbound traffic from its subnet and
      regional faults both make it fail.
    fixes:
      - description: Read provisioningState with `az containerapp env show`, and run again once it is Succeeded.
      - description: >-
          If it is Failed, check the subnet's routes and rules, then replace the environment, which also removes any
          apps in it.
        safety: destructive
    examples:
      - log: |
          Error: creating Container App (Subscription: "5d1e0c2a-7b3f-4c55-9a10-2f6e8b4d7c01"
          Resource Group Name: "shop"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: ManagedEnvironmentNotProvisioned: The environment 'shop' has not been provisioned successfully.
references:
  - https://github.com/microsoft/azure-container-apps/issues/1208
