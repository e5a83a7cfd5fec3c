format: 1
title: import cannot configure a provider
unmarked: true
match:
  - message: Invalid provider dependency for import|Providers used with import must either have
causes:
  - id: not-literal
    confidence: confirmed
    title: The provider block depends on a resource or data source, which `import` cannot evaluate
    explanation: The import command configures providers from literals and input variables only.
    fixes:
      - description: >-
          Give the provider literal values or variables for the duration of the import, or upgrade and use an
          `import` block (1.5 or later).
    examples:
      - log: |
          Error: Invalid provider dependency for import

          The configuration for provider.kubernetes depends on data.aws_eks_cluster.main.
references:
  - https://opentofu.org/docs/cli/commands/import/
