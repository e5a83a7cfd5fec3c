format: 1
title: The state lock could not be written
rank: fallback
unmarked: true
match:
  - message: Error (acquiring|locking) (the |source |destination )?state
place:
  block: backend
causes:
  - id: file-system
    when:
      message: Incorrect function|no locks available|function not implemented|operation not supported
    confidence: likely
    title: The folder with the local state is on a file system that cannot lock files
    explanation: >-
      Network shares cannot always do so, nor can a WSL folder when the Windows terraform.exe opens it.
    fixes:
      - description: >-
          Move the project to a local disk, use the Linux build inside WSL, or keep the state in a remote backend.
    references:
      - https://github.com/hashicorp/terraform/issues/33133
    examples:
      - log: |
          Error: Error acquiring the state lock

          Error message: Incorrect function.
  - id: token-cannot-lock
    when:
      message: resource not found
    unless:
      message: ResourceNotFoundException
    confidence: likely
    title: The API token may not lock the remote workspace
    explanation: >-
      HCP Terraform answers "resource not found" when a token can read a workspace but lacks the permission.
    fixes:
      - description: >-
          Use a user or team token with write access to the workspace, or with its permission to lock and unlock.
      - description: If the token has it, see in the web interface whether the workspace exists and is locked.
    references:
      - https://github.com/khuedoan/homelab/issues/170
    examples:
      - log: |
          Error: Error acquiring the state lock

          Error message: resource not found
  - id: cannot-write
    confidence: possible
    title: The backend could not take the state lock
    explanation: >-
      No holder is shown, so this may be a failure to write the lock: missing permission, expired credentials or
      an unreachable backend. Even plan needs that write access.
    fixes:
      - description: Check the reason after "Error message".
      - description: >-
          Use force-unlock only if the full output has a Lock Info section and that run has stopped. Under a live run
          it lets two writers corrupt the state.
        safety: destructive
    examples:
      - log: |
          Error: Error acquiring the state lock

          Error message: unexpected EOF
references:
  - https://opentofu.org/docs/language/state/locking/
