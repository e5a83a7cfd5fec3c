format: 1
title: A kubernetes_manifest does not fit its kind's schema
unmarked: true
match:
  - message:
      any:
        - Failed to morph manifest to OAPI type
        - Manifest configuration (is )?incompatible with resource schema
        - Failed to transform \w+ (value|element) into
  - message:
      - any:
          - Forbidden attribute key in "manifest"
          - Attribute key missing from "manifest"
          - Cluster level resource cannot take namespace
          - requires? a namespace
          - ^Namespace required
      - manifest|namespace
    kind: diagnostic
  - message:
      any:
        - Unable to find schema type for attribute
        - ^(Value incompatible with expected type|String value doesn't parse as (Number|Boolean)|Cannot transform \w+ value into unsupported type)
unless:
  provider: (?!kubernetes).+
  message: is forbidden|dial tcp|Unauthorized|can't use tftypes
causes:
  - id: schema-unreadable
    match:
      message:
        any:
          - Failed to determine resource type (from GVK|ID)
          - Failed to update proposed state from prior state
          - Failed to backfill (manifest|computed values)
          - cannot fully process the schema retrieved from cluster
    confidence: possible
    title: kubernetes_manifest cannot fit this object to the schema that it read from the cluster
    explanation: >-
      It needs a fixed type for every field. Free-form fields, a CRD that changed since the last apply, and lists
      whose items differ in shape defeat it.
    fixes:
      - description: Upgrade the provider, or manage this object with kubectl_manifest, which needs no schema.
      - description: >-
          After a change of CRD, forget the resource and import it again. Values that the API does not return, such as
          passwords, are lost from the state.
        commands:
          - '{tool} state rm {address|ADDRESS}'
          - '{tool} import {address|ADDRESS} ''apiVersion=GROUP/VERSION,kind=KIND,namespace=NAMESPACE,name=NAME'''
        safety: destructive
    examples:
      - log: |
          Error: Failed to update proposed state from prior state

            with kubernetes_manifest.shop,

          AttributeName("spec"): unsupported type
  - id: mismatch
    unless:
      message: Failed to (determine resource type|update proposed|backfill)|cannot fully process
    confidence: likely
    title: The manifest does not have the shape that the cluster's schema gives this kind
    explanation: >-
      A field is misspelt, at the wrong level or of the wrong type, or the installed CRD is another version. The
      provider also refuses `status`, and needs metadata.namespace on namespaced kinds only.
    fixes:
      - description: Compare the path in the error with kubectl explain KIND --recursive, and correct the manifest.
    examples:
      - log: |
          Error: Manifest configuration incompatible with resource schema

          Detailed descriptions of errors will follow below.
      - log: |
          Error: Failed to morph manifest to OAPI type

          AttributeName("spec"): [AttributeName("spec")] failed to morph object element into object element
      - log: |
          Error: Namespace required

            with kubernetes_manifest.settings,
            on main.tf line 1, in resource "kubernetes_manifest" "settings":

          Resources of type '/v1, Kind=ConfigMap' require a namespace
      - log: |
          Error: Attribute not found in schema

            with kubernetes_manifest.shop,

          Unable to find schema type for attribute: spec.replica
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
