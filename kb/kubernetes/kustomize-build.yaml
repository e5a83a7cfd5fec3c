format: 1
title: Kustomize cannot load its resources
causes:
  - id: slow-fetch
    match:
      - message: hit \w+ timeout running
        provider: kustomization|flux
      - message:
          - hit \w+ timeout running
          - Kustomizer Run
    confidence: likely
    title: Fetching a remote base took longer than Kustomize allows
    explanation: The default is 27 seconds.
    fixes:
      - description: Add timeout=120s to the URL's query, or keep a copy of the base in your repository.
    examples:
      - log: |
          Error: kustomizationBuild: Kustomizer Run for path 'base' failed: accumulating resources: hit 27s timeout running '/usr/bin/git fetch --depth=1 origin v2'

            with data.kustomization_build.app,
            on main.tf line 1, in data "kustomization_build" "app":
  - id: path
    match:
      - message: accumulating resources
        provider: kustomization|flux
      - message:
          - accumulating resources
          - Kustomizer Run
    unless:
      message: timeout running
    confidence: possible
    title: A path under `resources` is missing or is not valid YAML
    explanation: Paths are relative to the kustomization file.
    fixes:
      - description: Run kustomize build on the same folder, and correct the entry that it names.
    examples:
      - log: |
          Error: kustomizationBuild: Kustomizer Run for path 'base' failed: accumulating resources: open web.yaml: no such file or directory

            with data.kustomization_build.app,
            on main.tf line 1, in data "kustomization_build" "app":
references:
  - https://github.com/kbst/terraform-provider-kustomization/issues/252
  - https://github.com/kubernetes-sigs/kustomize/issues/3742
  - https://registry.terraform.io/providers/kbst/kustomization/latest/docs/data-sources/overlay
