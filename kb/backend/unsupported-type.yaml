format: 1
title: There is no backend of that type
unmarked: true
match:
  - message: Unsupported backend type
    kind: diagnostic|check
  - message: Invalid backend type
    kind: diagnostic|check
  - message: There is no backend type named
  - message: The backend "(?P<name>\w+)" could not be found
capture:
  - type named "(?P<name>[^"]+)"
place:
  block: backend
causes:
  - id: unknown-type
    confidence: confirmed
    title: This release has no backend called {name|that}
    explanation: >-
      Backends are built in and their names are not provider names: s3, gcs, azurerm, http, remote, pg, consul,
      kubernetes. Terraform 1.3 removed artifactory, etcd, etcdv3, manta and swift.
    fixes:
      - description: >-
          Correct the name, or upgrade if the backend is newer than this release. For a removed backend, migrate
          the state with Terraform 1.2 first.
    examples:
      - log: |
          Error: Unsupported backend type

          There is no backend type named "gcp".
references:
  - https://opentofu.org/docs/language/settings/backends/configuration/
