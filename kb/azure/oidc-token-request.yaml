format: 1
title: The pipeline gave the provider no OIDC token
unmarked: true
match:
  message:
    any:
      - '(github|adoPipeline)Assertion: (received HTTP status|cannot (unmarshal|parse)|failed to build)'
      - nil JWT assertion received
      - reading OIDC Token from file
place:
  block: provider
causes:
  - id: not-available
    confidence: likely
    title: The provider could not get an OIDC token from the pipeline
    explanation: >-
      This fails before Entra ID is asked. The job may not request tokens, or the request token or token file came
      from another job.
    fixes:
      - description: >-
          In GitHub Actions, give the job `permissions: id-token: write`. In Azure DevOps, map SYSTEM_ACCESSTOKEN into
          the step, and use a service connection that the job is authorised for.
    examples:
      - log: |
          Error: building account: could not acquire access token to parse claims: adoPipelineAssertion: received HTTP status 401 with response: {}
references:
  - https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/service_principal_oidc
