format: 1
title: Flux could not be bootstrapped
causes:
  - id: git-login
    match:
      - message: &git-login unable to authenticate|authentication required|authorization failed
        provider: flux
      - message:
          - *git-login
          - Bootstrap run error
    confidence: likely
    title: The Git server refused Flux's key or token
    explanation: The provider pushes with it, and the cluster then pulls with it.
    fixes:
      - description: >-
          Create the deploy key with write access first, with depends_on. In the provider's git settings, use an
          ssh:// URL with username "git", or an https:// URL with a token.
    examples:
      - log: |
          Error: Bootstrap run error

          unable to clone: ssh: handshake failed: ssh: unable to authenticate

            with flux_bootstrap_git.main,
            on main.tf line 1, in resource "flux_bootstrap_git" "main":
  - id: health
    match:
      message: bootstrap failed with \d+ health check failure
    confidence: likely
    title: Flux was installed, but its first sync did not become ready
    explanation: The controllers cannot start or reach Git, or a manifest already under `path` fails to apply.
    fixes:
      - description: Read the failing object's status, mend it and run again.
        commands:
          - flux get all --all-namespaces
    examples:
      - log: |
          Error: Bootstrap run error

          bootstrap failed with 1 health check failure(s)

            with flux_bootstrap_git.main,
            on main.tf line 1, in resource "flux_bootstrap_git" "main":
references:
  - https://github.com/fluxcd/terraform-provider-flux/blob/main/examples/github-via-ssh/main.tf
  - https://github.com/fluxcd/terraform-provider-flux/issues/591
  - https://github.com/fluxcd/terraform-provider-flux/issues/609
  - https://github.com/fluxcd/flux2/issues/3905
