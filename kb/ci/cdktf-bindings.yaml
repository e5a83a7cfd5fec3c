format: 1
title: cdktf get cannot compile the provider bindings
unmarked: true
match:
  - message: 'jsii compilation failed with non-zero exit code: (134|137|null)'
causes:
  - id: memory
    confidence: likely
    title: Generating the provider bindings ran out of memory
    explanation: Large providers such as aws, azurerm and google need many gigabytes to compile.
    fixes:
      - description: >-
          Use the prebuilt provider package, and remove the provider from terraformProviders in cdktf.json.
      - description: Or give the machine more memory, and set NODE_OPTIONS=--max-old-space-size=16384.
    examples:
      - log: |
          Error: jsii compilation failed with non-zero exit code: null
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/concepts/providers.mdx
  - https://github.com/hashicorp/terraform-cdk/issues/1264
  - https://github.com/hashicorp/terraform-cdk/issues/908
