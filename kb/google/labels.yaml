format: 1
title: A label is not valid
unmarked: true
match:
  - message:
      - any:
          - Invalid value for field '[\w.]*labels'
          - Label (key|value) .{0,100}(violates|invalid)
          - Invalid (field \\?["'][\w.]*labels|label)
          - labels.{0,80}does not conform
          - labels are invalid
          - Applying kubernetes label is not allowed
      - googleapi|error code
    google.framing: .+
  - message: is an invalid label key\. See https://(docs\.)?cloud\.google
unless:
  message: Private Service Connect
causes:
  - id: node
    when:
      message: label
      resource_type: google_container_(cluster|node_pool)
    confidence: likely
    title: A GKE label breaks the format of its kind
    explanation: >-
      `resource_labels` are Google's: lower-case letters, digits, `_` and `-`. `labels` in node_config are
      Kubernetes', where prefixes such as kubernetes.io are reserved.
    fixes:
      - description: Correct the key or value that the message quotes, or move it to the other argument.
    references:
      - https://github.com/bitpoke/stack/issues/86
    examples:
      - log: |
          Error: error creating NodePool: googleapi: Error 400: Applying kubernetes label is not allowed: node-role.kubernetes.io/shop., badRequest

            with google_container_node_pool.shop,
  - id: characters
    confidence: likely
    title: A label's key or value breaks Google's format
    explanation: >-
      Both take only lower-case letters, digits, `_` and `-`, up to 63 characters, and keys start with a letter.
      Capitals, dots, spaces and @ are refused.
    fixes:
      - description: Correct `labels`, and the provider's `default_labels`.
    references:
      - https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/363
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 400: Invalid value for field 'resource.labels': ''. Label value 'Data Team' violates format constraints., invalid
      - log: |
          Error: "Team" is an invalid label key. See https://cloud.google.com/storage/docs/tags-and-labels#bucket-labels
      - log: |
          Error: Error creating Cluster: googleapi: Error 400: resource labels are invalid: key "app.example.com/team" contains invalid character '.' at index 3
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
