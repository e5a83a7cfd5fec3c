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
  - id: misspelt
    when: {respelling.subject: backend}
    confidence: confirmed
    title: 'The backend is called {respelling.meant}, not {respelling.written}'
    explanation: >-
      Backends are built in, and are named in lower case after the service that stores the state.
    fixes:
      - description: Write `{respelling.meant}`.
        edit: replace-text
        with: {written: '{respelling.written}', meant: '{respelling.meant}'}
    examples:
      - files:
          main.tf: |
            terraform {
              backend "gcp" {}
            }
        fixed:
          main.tf: |
            terraform {
              backend "gcs" {}
            }
  - id: cloud
    when: {name: cloud}
    confidence: confirmed
    title: '`cloud` is a block of its own, not a type of backend'
    explanation: >-
      It stands in the `terraform` block in place of the backend.
    fixes:
      - description: >-
          Write `cloud {` for `backend "cloud" {`.
    examples:
      - files:
          main.tf: |
            terraform {
              backend "cloud" {}
            }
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
      - log: |
          Error: Invalid backend type

          There is no backend type named "s4".
      - log: |
          The backend "s4" could not be found.
references:
  - https://opentofu.org/docs/language/settings/backends/configuration/
