format: 1
title: DigitalOcean refused the token
match:
  message: api\.digitalocean\.com\S+ 401|Unable to authenticate you\b
place:
  block: provider
causes:
  - id: token
    confidence: likely
    title: The DigitalOcean token is missing, expired or revoked
    explanation: The provider reads `token` or DIGITALOCEAN_TOKEN. Spaces keys are separate and do not work here.
    fixes:
      - description: Create a token with write scopes, and check that it reaches this run.
      - description: >-
          If resources use an alias or sit in a module, check that this provider block, with the same `source`, is the
          one that they get.
    examples:
      - log: |
          Error: Error creating droplet: POST https://api.digitalocean.com/v2/droplets: 401 Unable to authenticate you
references:
  - https://github.com/digitalocean/terraform-provider-digitalocean/issues/355
  - https://registry.terraform.io/providers/digitalocean/digitalocean/latest/docs
