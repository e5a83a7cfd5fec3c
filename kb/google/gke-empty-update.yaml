format: 1
title: The provider sent GKE an empty update
unmarked: true
match:
  message: At least one of \[.{0,20}node_version|Must specify a field to update
  google.status: '400'
  google.framing: .+
causes:
  - id: phantom-diff
    confidence: likely
    title: The plan holds a change that the provider turns into an empty GKE update
    explanation: >-
      GKE filled in a default, often `kubelet_config` or `resource_labels`, and the provider tries to remove it.
      None of the listed fields is really missing.
    fixes:
      - description: >-
          Upgrade google, google-beta and the GKE module. Until then, copy the values that the plan wants to remove into the configuration,
          or list them in `ignore_changes`.
    examples:
      - log: |
          Error: googleapi: Error 400: At least one of ['node_version', 'image_type', 'updated_node_pool', 'locations', 'kubelet_config'] must be specified., badRequest
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/24407
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2222
