format: 1
title: Another manager owns the field
unmarked: true
match:
  - message: field manager conflict|Apply failed with \d+ conflicts?
    kind: diagnostic
  - message: There was a field manager conflict when trying to apply
    kind: unmarked
capture:
  - conflicts? with \\?"(?P<manager>[^"\\]+)
causes:
  - id: other-manager
    confidence: confirmed
    title: '{manager|Another client} owns a field that this resource sets'
    explanation: >-
      Server-side apply records who last set each field. If that is a running controller, it will change the field
      back.
    fixes:
      - description: Leave the field out.
      - description: >-
          Or take it over, which overwrites the other manager's value: field_manager { force_conflicts = true } in
          kubernetes_manifest, force_conflicts in kubectl_manifest, force = true in the data, labels and annotations
          resources.
        safety: destructive
    examples:
      - log: |
          Error: Field manager conflict

          Another client is managing a field Terraform tried to update. Set "force" to true to override: Apply failed with 1 conflict: conflict with "vpcLambda" using v1: .data.mapRoles
      - log: |
          There was a field manager conflict when trying to apply the manifest for "apps/shop"
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/manifest
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/config_map_v1_data
