format: 1
title: The object changed during the update
match:
  message: the object has been modified; please apply your changes to the latest version
causes:
  - id: race
    confidence: likely
    title: A controller changed the object between the provider's read and its write
    explanation: Kubernetes refuses an update that carries an old resourceVersion.
    fixes:
      - description: >-
          Run again. If the manifest was exported from a cluster, remove metadata.resourceVersion from it.
    examples:
      - log: |
          Error: Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again
references:
  - https://github.com/kubernetes/community/blob/main/contributors/devel/sig-architecture/api-conventions.md#concurrency-control-and-consistency
