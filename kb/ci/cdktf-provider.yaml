format: 1
title: A CDKTF stack has no provider construct
unmarked: true
match:
  message: Found resources without a matching provider
causes:
  - id: missing
    confidence: confirmed
    title: A stack uses a provider that it never constructs
    explanation: Listing it in cdktf.json only generates the bindings.
    fixes:
      - description: Construct the provider in each stack that uses its resources.
    examples:
      - log: |
          Error: Validation failed with the following errors:
            [network] Found resources without a matching provider construct. Please make sure to add provider constructs [e.g. new RandomProvider(...)] to your stack
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/concepts/providers.mdx
