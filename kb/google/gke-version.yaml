format: 1
title: GKE does not offer that version
unmarked: true
match:
  - message:
      any:
        - (Master|Node) version .{1,40} is (unsupported|not supported)
        - No valid versions with the prefix
        - must not have a greater minor version than master
        - cannot be upgraded (to|more than)
        - Node version .{0,60}(newer|greater) than
        - is not available in release channel
    google.status: '400'
    google.framing: .+
  - message: node_version.{0,120}min_master_version.{0,80}on create|node_version can only be specified if remove_default_node_pool
causes:
  - id: order
    when:
      message: greater|newer|cannot be upgraded|node_version
    confidence: likely
    title: The node and control plane versions are out of step
    explanation: >-
      Nodes cannot be newer than the control plane, which moves one minor version at a time. The cluster's `node_version`
      covers only the default pool.
    fixes:
      - description: Raise `min_master_version` step by step first, and set node versions on the node pools.
    examples:
      - log: |
          Error: node_version and min_master_version must be set to equivalent values on create
  - id: retired
    unless:
      message: greater|newer|cannot be upgraded|node_version
    confidence: likely
    title: That GKE version is not offered in this location and release channel
    explanation: GKE withdraws patch releases within weeks, so a pinned version soon stops working.
    fixes:
      - description: Choose a listed version, give only the minor version, or leave it to `release_channel`.
        commands:
          - gcloud container get-server-config --location LOCATION
    references:
      - https://github.com/jetstack/terraform-google-gke-cluster/issues/28
    examples:
      - log: |
          Error: googleapi: Error 400: Master version "1.24.9-gke.3200" is unsupported., badRequest
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/container_cluster
