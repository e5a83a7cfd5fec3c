format: 1
title: Vault's AWS secrets engine cannot pair STS regions with endpoints
unmarked: true
match:
  message: number of regions does not match number of endpoints
causes:
  - id: regression
    confidence: likely
    title: The Vault server's AWS secrets engine has a regression in release 1.19.0
    explanation: The message comes from the Vault server, not from AWS or the provider.
    fixes:
      - description: Upgrade the Vault server, or go back to the release that last worked.
    examples:
      - log: |
          Error: number of regions does not match number of endpoints

            with data.vault_aws_access_credentials.deploy,
            on main.tf line 3, in data "vault_aws_access_credentials" "deploy":
references:
  - https://github.com/hashicorp-education/learn-terraform-inject-secrets-aws-vault/issues/7
