format: 1
title: The cluster changed a field of a kubernetes_manifest
overrides:
  - crash/inconsistent-result
unmarked: true
match:
  message:
    - inconsistent result after apply
    - kubernetes_manifest\.
capture:
  - 'unexpected new value: \.object\.(?P<path>[^: ]+)'
causes:
  - id: shape
    when:
      message: '\.object: wrong final value type'
    confidence: likely
    title: The cluster stored the object with other fields than kubernetes_manifest planned
    explanation: >-
      It dropped a field that the CRD does not know, or added one inside a free-form part, whose type the provider
      takes from your manifest. The object was applied.
    fixes:
      - description: >-
          Compare `kubectl get -o yaml` with the manifest, remove misplaced, null or empty fields, and add the ones
          that the cluster fills in.
      - description: >-
          Otherwise list that part in `computed_fields`, upgrade the provider, or manage the object with
          kubectl_manifest.
    references:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2177
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1726
    examples:
      - log: |
          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.web, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object: wrong final value type: incorrect object attributes.
  - id: server-changed
    unless:
      message: '\.object: wrong final value type'
    confidence: likely
    title: The cluster defaulted or rewrote {path|a field}, so the result differs from the plan
    explanation: >-
      The object was applied. The API server or a mutating webhook normalises values, such as 1000m to 1, and drops
      empty ones.
    fixes:
      - description: Write the value as the cluster stores it, or list the field as computed.
        hcl: |
          computed_fields = ["metadata.labels", "metadata.annotations", "{path|spec.FIELD}"]
    examples:
      - log: |
          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.web, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.spec.cpu: was cty.StringVal("1000m"), but now cty.StringVal("1").
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
