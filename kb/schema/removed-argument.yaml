format: 1
title: An argument that the provider still recognises but no longer accepts
match:
  - message: '"(?P<setting>[\w.]+)": \[REMOVED\]'
unmarked: true
place: {argument: '{setting}'}
causes:
  - id: removed
    confidence: confirmed
    title: The installed {provider|} provider has dropped `{setting}`
    explanation: It is a newer major release than this code was written for, as happens when a constraint has no upper
      bound.[[ {schema.advice}]]
    fixes:
      - description: This code is in a downloaded module. Upgrade the module, or pin the provider to an earlier release.
        when: {file: '.*\.terraform[/\\]modules[/\\].*'}
      - description: >-
          Use {schema.replacement|what the message names} instead, or pin the provider to the earlier major.[[
          The value of `{schema.inverted}` is inverted: it is true where the old one was false.]][[ The values change: {schema.values}.]]
        commands: ['{tool} init -upgrade']
    examples:
      - log: |
          Error: "zone": [REMOVED] Use location instead

            on gke.tf line 1, in resource "google_container_cluster" "main":
             1: resource "google_container_cluster" "main" {
        says: ['`location`']
references:
  - https://github.com/hashicorp/terraform-plugin-sdk/blob/v1.17.2/helper/schema/schema.go
  - https://opentofu.org/docs/language/providers/requirements/
