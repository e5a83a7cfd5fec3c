format: 1
title: The CDKTF app failed
rank: fallback
unmarked: true
match:
  message: cdktf encountered an error while synthesizing
follows:
  - {}
causes:
  - id: app
    confidence: possible
    title: Your CDKTF program failed before Terraform started
    explanation: The reason is in its own output. Missing provider bindings and uninstalled packages are common.
    fixes:
      - description: Generate the bindings, then run the `app` command of cdktf.json by hand.
        commands:
          - cdktf get
    examples:
      - log: |
          cdktf encountered an error while synthesizing
          Synth command: npx ts-node main.ts
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/cli-reference/commands.mdx
