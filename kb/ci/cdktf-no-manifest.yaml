format: 1
title: A CDKTF program wrote no manifest
unmarked: true
match:
  - message: synthesis failed, app expected to create .{0,300}manifest\.json
  - message: synthesis failed, because app was expected to call
causes:
  - id: not-written
    confidence: likely
    title: The CDKTF program did not write its output where the CLI looks for it
    explanation: >-
      It never calls `app.synth()`, or the `outdir` given to `App` differs from --output or cdktf.json.
    fixes:
      - description: >-
          Call `app.synth()` last, remove `outdir` or make it agree, and keep cdktf and cdktf-cli at the same
          version.
    examples:
      - log: |
          ERROR: synthesis failed, app expected to create "cdktf.out/manifest.json"
      - log: |
          ERROR: synthesis failed, because app was expected to call 'synth()', but didn't.
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/create-and-deploy/configuration-file.mdx
  - https://github.com/hashicorp/terraform-cdk/issues/1662
