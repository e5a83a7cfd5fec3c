format: 1
title: The key vault cannot be reached from here
unmarked: true
match:
  - message:
      any:
        - ForbiddenByFirewall
        - ForbiddenByConnection
        - Client address is not authorized
        - Public network access is disabled and request is not from a trusted service
    azure.sdk: .+
  - message: (retrieving .?contact.? for KeyVault|keyvault\.BaseClient#\w+).{0,120}context deadline exceeded
capture:
  - 'Client address: (?P<ip>[\d.]+\d)'
causes:
  - id: blocked
    confidence: likely
    title: The key vault's firewall or private endpoint keeps this machine[[ ({ip})]] out
    explanation: >-
      Secrets, keys and certificates go through the vault's own endpoint, where network rules apply whatever your
      roles. Hosted CI runners are not trusted services, and their addresses change.
    fixes:
      - description: Run from a network that reaches the private endpoint and resolves privatelink.vaultcore.azure.net.
      - description: >-
          Or, with public access on, allow this address in network_acls. Everyone who shares the address, as hosted
          runners do, then gets through the vault's firewall.
        commands:
          - az keyvault network-rule add --name VAULT --ip-address {ip|ADDRESS}
        safety: destructive
    examples:
      - log: |
          Error: making Read request on Azure KeyVault Secret db: keyvault.BaseClient#GetSecret: Failure responding to request: StatusCode=403 -- Original Error: autorest/azure: Service returned an error. Status=403 Code="Forbidden" Message="Client address is not authorized and caller is not a trusted service.\r\nClient address: 203.0.113.7" InnerError={"code":"ForbiddenByFirewall"}
        says:
          - --ip-address 203.0.113.7
      - log: |
          Error: retrieving `contact` for KeyVault: keyvault.BaseClient#GetCertificateContacts: Failure sending request: StatusCode=0 -- Original Error: context deadline exceeded
references:
  - https://learn.microsoft.com/azure/key-vault/general/network-security
  - https://learn.microsoft.com/azure/key-vault/general/common-error-codes
