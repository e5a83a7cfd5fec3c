format: 1
title: The Docker provider cannot send the build context or use the image name
overrides:
  - providers/docker-host
  - providers/docker-image
unmarked: true
causes:
  - id: quoted
    match:
      message: unable to pull image docker_image\.\w
    confidence: confirmed
    title: '`image` holds a reference in quotes, so it is taken as an image''s name'
    explanation: Docker tried to pull that text from a registry.
    fixes:
      - description: Remove the quotes, and use the attribute image_id, as in image = docker_image.app.image_id.
    examples:
      - log: |
          Error: Unable to create container with image docker_image.app.latest: unable to pull image docker_image.app.latest: pull access denied

            with docker_container.app,
            on main.tf line 1, in resource "docker_container" "app":
  - id: context
    match:
      message: failed to read (dockerfile|downloaded context)
      provider: docker
    confidence: possible
    title: The provider's builder did not get the Dockerfile or its context
    explanation: >-
      `dockerfile` is relative to `context`. If the paths are right, the provider's own builder is at fault, as is
      common on Windows and with recent Docker releases.
    fixes:
      - description: >-
          Check both paths and that .dockerignore does not exclude the Dockerfile. Upgrade the provider, and set
          builder = "default" in the build block.
    examples:
      - log: |
          Error: failed to read dockerfile: unexpected EOF

            with docker_image.app,
            on main.tf line 1, in resource "docker_image" "app":
references:
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/419
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/505
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/534
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/737
