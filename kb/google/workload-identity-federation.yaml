format: 1
title: Google's token exchange refused a federated identity
unmarked: true
match:
  - message: 'oauth2/google: .{0,200}(invalid_grant|invalid_target|invalid_request|unauthorized_client)'
    google.framing: .+
  - message: rejected by the attribute condition|ID Token issued at \S+ is stale|audience in ID Token
    google.framing: .+
  - message: 'oauth2/google(/externalaccount)?: (failed to open credential file|invalid response when retrieving subject token)'
    google.framing: .+
place:
  block: provider
causes:
  - id: condition
    when:
      message: attribute condition
    confidence: confirmed
    title: The pool provider's attribute condition rejects this job's token
    explanation: >-
      The token is valid, but a claim such as the repository, branch or workspace does not satisfy the condition.
      The comparison is case-sensitive.
    fixes:
      - description: Compare `attribute_condition` on the workload identity pool provider with this job's claims.
    examples:
      - log: |
          Error: Get "https://iam.googleapis.com/v1/roles": oauth2/google: unable to generate access token: oauth2/google: status code 400: {"error":"unauthorized_client","error_description":"The given credential is rejected by the attribute condition."}
  - id: stale
    when:
      message: is stale|expired|failed to open credential file|retrieving subject token
    confidence: likely
    title: The CI job's OIDC token has expired or is no longer available
    explanation: >-
      It lasts only minutes and belongs to one job, so a saved plan or a credentials file from an earlier job
      cannot use it.
    fixes:
      - description: >-
          Authenticate in this job, just before {tool} runs, through the environment and not through provider
          arguments.
    examples:
      - log: |
          Error: Get "https://iam.googleapis.com/v1/roles": oauth2/google: status code 400: {"error":"invalid_grant","error_description":"ID Token issued at 1700000000 is stale to sign-in."}
      - log: |
          Error: oauth2/google: invalid response when retrieving subject token: context canceled
  - id: audience
    unless:
      message: is stale|expired|failed to open credential file|retrieving subject token
    confidence: likely
    title: The workload identity provider named in the credentials does not fit this token
    explanation: >-
      Its name must use the project number, not the ID. The pool and provider must be enabled, and their issuer,
      audience and attribute mapping must fit the token.
    fixes:
      - description: >-
          Check the audience:
          //iam.googleapis.com/projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER.
    references:
      - https://github.com/google-github-actions/auth/issues/334
    examples:
      - log: |
          Error: Get "https://iam.googleapis.com/v1/roles": oauth2/google: status code 400: {"error":"invalid_target","error_description":"The target service indicated by the \"audience\" parameters is invalid."}
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/iam_workload_identity_pool_provider
