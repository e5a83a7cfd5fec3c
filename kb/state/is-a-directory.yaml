format: 1
title: The state path is a directory
unmarked: true
match:
  - message: '(state file|loading state|tfstate).{0,200}: is a directory'
causes:
  - id: directory
    confidence: likely
    title: The state path is a directory, not a file
    explanation: >-
      Docker creates a directory when it is told to mount a file that does not exist. Otherwise -state or the
      backend's `path` names a folder.
    fixes:
      - description: >-
          Remove the directory if it is empty and mount the whole working folder, or point the path at a file.
    examples:
      - log: |
          Error: Error loading state: read prod.tfstate: is a directory
references:
  - https://opentofu.org/docs/language/settings/backends/local/
  - https://github.com/snyk/driftctl/issues/73
