format: 1
title: The release is too large to store
match:
  - message: 'sh\.helm\.release\S+ is invalid: \S+ Too long'
  - message: Request entity too large|status code 413
    provider: helm
  - message: chart file \S+ is larger than the maximum file size|decompressed chart is larger than
    provider: helm
causes:
  - id: file
    when:
      message: chart file \S+ is larger than the maximum file size|decompressed chart is larger than
    confidence: likely
    title: A file in the chart's folder is too large for Helm
    explanation: A chart that shares its folder with the configuration takes in .terraform and .git too.
    fixes:
      - description: Move the chart to a folder of its own, or list those files in .helmignore.
    examples:
      - log: |
          Error: chart file "terraform-provider-helm" is larger than the maximum file size 5242880

            with helm_release.shop,
  - id: size
    confidence: likely
    title: The release does not fit in the 1 MiB Secret where Helm records it
    explanation: >-
      That record holds the chart's files as well as its manifests. In a local chart's folder, .terraform, .git or
      archives are often packed by mistake.
    fixes:
      - description: >-
          Move the chart to a folder of its own, or list those files in .helmignore. For a published chart, try another version, or install its CRDs separately.
    examples:
      - log: |
          Error: create: failed to create: Secret "sh.helm.release.v1.shop.v1" is invalid: data: Too long: must have at most 1048576 bytes

            with helm_release.shop,
            on main.tf line 1, in resource "helm_release" "shop":
      - log: |
          Error: create: failed to create: Request entity too large: limit is 3145728

            with helm_release.app,
            on main.tf line 1, in resource "helm_release" "app":
references:
  - https://github.com/helm/helm/issues/9788
  - https://helm.sh/docs/chart_template_guide/helm_ignore_file/
