format: 1
title: Terraform cannot connect to a plugin that it started
rank: family
match:
  - message: 'dial unix \S*/plugin\d+\S*: connect: (no such file|connection refused)'
causes:
  - id: gone
    confidence: possible
    title: The provider's process died, or its socket in the temporary folder is out of reach
    explanation: >-
      The plugin crashed or was killed for lack of memory, a cleaner emptied the folder, or the plugin does not
      suit this Terraform release.
    fixes:
      - description: >-
          Look for a crash above or in crash.log, set TMPDIR to a local folder, and reinstall the plugins with
          a matching, newer Terraform.
    examples:
      - log: |
          Error: Error applying plan:

          1 error(s) occurred:

          * provider.aws: dial unix /tmp/plugin4417|netrpc: connect: no such file or directory
references:
  - https://github.com/hashicorp/go-plugin/blob/main/server.go
