format: 1
title: GitHub rejected a repository change without saying why
overrides:
  - providers/github-not-found
causes:
  - id: settings
    match:
      message: 'PATCH https://\S+/repos/[^/ ]+/[^/ ]+: 422 Validation Failed \[\]'
    confidence: possible
    title: A setting is not allowed for this repository's visibility or owner
    explanation: >-
      The repository exists; the call that then applies its settings failed, often because of one that an older
      provider always sends.
    fixes:
      - description: >-
          Upgrade the provider. Then try without vulnerability_alerts and security_and_analysis, and check that the
          owner allows this `visibility`.
    references:
      - https://github.com/integrations/terraform-provider-github/issues/1001
    examples:
      - log: |
          Error: PATCH https://api.github.com/repos/acme/site: 422 Validation Failed []

            with github_repository.site,
            on main.tf line 1, in resource "github_repository" "site":
  - id: workflow
    match:
      message: PUT https://\S+/contents/\.github/workflows/\S+ 40[34]
    confidence: likely
    title: The token may not write workflow files
    explanation: Files under .github/workflows need a permission of their own, and GitHub answers 404 without it.
    fixes:
      - description: >-
          Add the `workflow` scope to the token, or Workflows write permission to the app or fine-grained token.
    examples:
      - log: |
          Error: PUT https://api.github.com/repos/acme/site/contents/.github/workflows/ci.yml: 404 Not Found []

            with github_repository_file.ci,
            on main.tf line 1, in resource "github_repository_file" "ci":
references:
  - https://github.com/integrations/terraform-provider-github/issues/850
  - https://github.com/pulumi/pulumi-github/issues/240
  - https://github.com/integrations/terraform-provider-github/issues/633
