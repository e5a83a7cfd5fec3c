format: 1
title: An AI model cannot be deployed
unmarked: true
match:
  message:
    any:
      - DeploymentModelNotSupported
      - ServiceModelDeprecat\w+
      - SpecialFeatureOrQuotaIdRequired
      - in quota (One Thousand )?Tokens Per Minute
      - of account deployment is not supported
      - SKU '\w+' (for|of) .{0,120}not supported (in this region|by the model)
  azure.sdk: .+
causes:
  - id: quota
    when:
      message: Tokens Per Minute|QuotaId
    confidence: likely
    title: The subscription has too little quota or no access for this model in the region
    explanation: >-
      capacity is in thousands of tokens per minute, and is shared by all deployments of the model and SKU there,
      soft-deleted accounts included.
    fixes:
      - description: Lower capacity, use another SKU or region, or request more.
        commands:
          - az cognitiveservices usage list --location LOCATION -o table
    examples:
      - log: |
          Error: creating Deployment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Deployment Name: "chat"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: InsufficientQuota: This operation require 120 new capacity in quota Tokens Per Minute (thousands) - gpt-4o, which is bigger than the current available capacity 30.
  - id: unavailable
    unless:
      message: Tokens Per Minute|QuotaId
    confidence: likely
    title: This model, version and SKU are not offered together in the region
    explanation: Availability differs by region, and old versions are retired.
    fixes:
      - description: Choose a listed combination.
        commands:
          - az cognitiveservices model list --location LOCATION
    examples:
      - log: |
          Error: creating Deployment (Subscription: "5f1c2a90-7b3e-4d61-9a48-0c2e6d7b81aa"
          Resource Group Name: "rg-shop"
          Deployment Name: "chat"): performing CreateOrUpdate: unexpected status 400 (400 Bad Request) with error: DeploymentModelNotSupported: The model 'Format: OpenAI, Name: gpt-4, Version: 0314' of account deployment is not supported.
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/resources/cognitive_deployment
