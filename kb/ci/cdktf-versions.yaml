format: 1
title: The parts of a CDKTF project are of different versions
unmarked: true
causes:
  - id: mismatch
    match:
      message:
        any:
          - version of the library \(\S+\) and the CLI \(\S+\) are different
          - provider bindings seem to have been built for an older version of CDKTF
          - constructs dependency appears to be lower than v10
    confidence: confirmed
    title: The cdktf library, its CLI and the provider bindings are not of one version
    explanation: >-
      A global cdktf-cli moves on by itself, and generated or prebuilt bindings stay at the version that made
      them.
    fixes:
      - description: >-
          Pin cdktf and cdktf-cli to the same version, upgrade the prebuilt providers to match, and generate the
          rest again.
        commands:
          - cdktf get --force
    examples:
      - log: |
          The minor version of the library (0.19.2) and the CLI (0.20.0) are different. Please update the library to the same minor version and regenerate your provider bindings.
  - id: no-project
    match:
      message: Could not determine cdktf version\. Please make sure you are in a directory|Could not find cdktf\.json\. Make sure
    confidence: likely
    title: cdktf is not in a project whose packages are installed
    explanation: It needs cdktf.json, and the cdktf library installed for the project's language.
    fixes:
      - description: >-
          Change to the folder with cdktf.json, install the dependencies, and activate any virtual environment.
    examples:
      - log: |
          Could not find cdktf.json. Make sure there is a cdktf.json file in the current directory or one of its parents.
references:
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/cli-reference/commands.mdx
  - https://github.com/hashicorp/terraform-cdk/blob/v0.20.0/website/docs/cdktf/test/debugging.mdx
