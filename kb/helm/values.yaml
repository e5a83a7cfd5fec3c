format: 1
title: The chart cannot be rendered with these values
unmarked: true
match:
  - message: failed parsing key \S+ with value
    kind: diagnostic
  - message: Failed parsing (\w+ )?value|key \S+ has no value
    provider: helm
  - message:
      any:
        - YAML parse error on \S+/templates/
        - '(template: |execution error at \(|parse error at \()\S+/templates/'
        - values don't meet the specifications of the schema
    kind: diagnostic
  - message: error converting YAML to JSON|error unmarshaling JSON
    provider: helm
  - message: ---> error (converting YAML|unmarshaling JSON)
    kind: diagnostic
  - message: key map \S+ has no value|list must terminate with|error (processing|parsing) index|index not allowed
    provider: helm
  - message: failed parsing key \S+ with value|---> error (converting YAML|unmarshaling JSON)|malformed chart or values
    kind: unmarked
unless:
  message: is not a valid chart repository
capture:
  - (?P<template>[\w./-]+/templates/[\w./-]+)
causes:
  - id: post-render
    match:
      message: error while running post render|Could not create post-renderer
      kind: diagnostic
    confidence: likely
    title: The release's `postrender` program failed or was not found
    explanation: >-
      It runs where {tool} does, reads the manifests on standard input, and must print them on standard output.
    fixes:
      - description: Check binary_path and that it is executable, and pipe `helm template` into it to see its error.
    examples:
      - log: |
          Error: error while running post render on files: error while running command ./patch.sh

            with helm_release.shop,
  - id: set-syntax
    when:
      message: failed parsing (key|value)|has no value|list must terminate|(processing|parsing) index|index not allowed
    confidence: likely
    title: Helm split a `set` entry at a comma or dot
    explanation: '`set` follows the --set syntax, in which commas separate assignments and dots nest keys.'
    fixes:
      - description: >-
          Escape them as \\, and \\. or pass the value through values = [yamlencode(...)], which needs no escaping.
    examples:
      - log: |
          Error: failed parsing key "allow" with value 10.0.0.0/8,10.1.0.0/16, key "0/16" has no value

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
      - log: |
          Error: list must terminate with '}'

            with helm_release.shop,
      - log: |
          failed parsing key "hosts" with value a.example.com,b.example.com, key "com" has no value
  - id: old-helm
    when:
      message: function \\?\"\w+\\?\" not defined|requires helm (version|v?\d)|helm \S+ or (higher|later|newer) is required
    confidence: likely
    title: The chart needs a newer Helm than the one built into the provider
    explanation: The provider does not use the helm program on this machine.
    fixes:
      - description: >-
          Upgrade the helm provider, or pin an older chart `version`. In your own chart, check the function's
          spelling.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: parse error at (shop/templates/web.yaml:12): function "dig" not defined
  - id: unknown-key
    when:
      message: Additional propert(y|ies) \W?(?P<key>[\w.-]+).{0,200}not allowed
    confidence: likely
    title: The chart's schema does not know the value `{key}`
    explanation: >-
      It is misspelt, at the wrong level, or was renamed in this chart version. Without `version`, a release takes the
      newest.
    fixes:
      - description: Remove or rename it in `values` or `set`, or pin the chart version that has it.
        commands:
          - helm show values CHART --version VERSION
    examples:
      - log: |
          Error: values don't meet the specifications of the schema(s) in the following chart(s): shop: - (root): Additional property replicas is not allowed

            with helm_release.shop,
  - id: helper
    when:
      message: no template \\?\"(?P<helper>[^\"\\]+)\\?\" associated
    confidence: likely
    title: The chart includes `{helper}`, which none of its templates defines
    explanation: >-
      It comes from a dependency that is missing or too old, or the chart was renamed without its _helpers.tpl.
    fixes:
      - description: Run helm dependency update (or set `dependency_update = true`), or correct the name.
    examples:
      - log: |
          Error: template: shop/templates/web.yaml:4:11: executing "shop/templates/web.yaml" at <include "common.names.fullname" .>: error calling include: template: no template "common.names.fullname" associated with template "gotpl"
  - id: list
    when:
      message: 'range can''t iterate over|wrong type for value; expected (map|\[\])|Expected: (array|object), given: string'
    confidence: likely
    title: The chart expects a list or map where it got a string
    explanation: '`set` passes one plain value, even if it looks like JSON.'
    fixes:
      - description: Use `set_list`, or pass the structure with values = [yamlencode(…)].
    examples:
      - log: |
          Error: template: shop/templates/ingress.yaml:9:18: executing "shop/templates/ingress.yaml" at <.Values.hosts>: range can't iterate over example.com
  - id: passwords
    when:
      message: must provide your current passwords
    confidence: likely
    title: The chart generated passwords at install, and an upgrade must be given the same ones
    explanation: New random ones would not match the stored data.
    fixes:
      - description: >-
          Read them from the release's Secret, and pass them with `set_sensitive` or the chart's existingSecret value.
    examples:
      - log: |
          Error: execution error at (shop/templates/secrets.yaml:9:14): PASSWORDS ERROR: You must provide your current passwords when upgrading the release.
  - id: bad-yaml
    when:
      message: YAML parse error|converting YAML|unmarshaling JSON
    confidence: likely
    title: The values, or what a template made of them, are not valid YAML
    explanation: >-
      Usually a multi-line or unquoted value broke the indentation, or `values` holds a file's name instead of its
      content.
    fixes:
      - description: Build the values with yamlencode() or file(), and look at the rendered text.
        commands:
          - helm template CHART -f values.yaml --debug
    references:
      - https://github.com/hashicorp/terraform-provider-helm/issues/838
    examples:
      - log: |
          Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 31: did not find expected key

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
      - log: |
          Error: ---> error converting YAML to JSON: yaml: line 3: mapping values are not allowed in this context
  - id: lint
    match:
      message: malformed chart or values
      kind: diagnostic
    confidence: likely
    title: The chart fails the provider's lint check
    explanation: >-
      The check runs when `lint = true`, and always in provider 1.2.0 and 1.2.1. It refuses charts that Helm would
      install.
    fixes:
      - description: Set `lint = false`, upgrading the provider if need be, or correct what the message lists.
    references:
      - https://github.com/hashicorp/terraform-provider-helm/issues/492
    examples:
      - log: |
          Error: malformed chart or values: Chart.yaml: apiVersion is required. The value must be either "v1" or "v2"

            with helm_release.shop,
  - id: missing-value
    unless:
      message:
        any:
          - failed parsing (key|value)
          - has no value
          - YAML parse error
          - converting YAML
          - unmarshaling JSON
          - post.render|malformed chart
          - list must terminate
          - (processing|parsing) index
          - index not allowed
    confidence: likely
    title: A value that the chart needs is missing or has the wrong type[[, in {template}]]
    explanation: Keys move between chart versions, and a release without `version` installs the newest.
    fixes:
      - description: >-
          Set the value that the message names, in the structure that this chart version expects. Pin `version`, and
          compare with its defaults.
        commands:
          - helm show values CHART --version VERSION
    examples:
      - log: |
          Error: template: shop/templates/web.yaml:12:20: executing "shop/templates/web.yaml" at <.Values.image.tag>: nil pointer evaluating interface {}.tag

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
references:
  - https://registry.terraform.io/providers/hashicorp/helm/latest/docs/resources/release
  - https://helm.sh/docs/chart_template_guide/debugging/
