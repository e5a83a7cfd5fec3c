format: 1
title: Docker cannot provide a mount, network or command
causes:
  - id: mount
    match:
      - message: &mount bind source path does not exist|must be an absolute path|mount path must be absolute
        provider: docker
      - message:
          - *mount
          - 'Unable to (create|start) (container|network):'
    confidence: likely
    title: The host path of a mount is relative or missing on the Docker host
    explanation: The daemon resolves it on its own machine.
    fixes:
      - description: Use abspath(), and create the path on that machine first.
    examples:
      - log: |
          Error: Unable to create container: Error response from daemon: invalid mount config for type "bind": bind source path does not exist: /srv/web

            with docker_container.web,
            on main.tf line 1, in resource "docker_container" "web":
  - id: subnet
    match:
      - message: &subnet Pool overlaps with other one on this address space
        provider: docker
      - message:
          - *subnet
          - 'Unable to (create|start) (container|network):'
    confidence: likely
    title: The network's subnet overlaps another Docker network
    explanation: A leftover network often has it.
    fixes:
      - description: Choose another subnet.
      - description: >-
          Or remove the network that `docker network ls` shows. Stopped containers that use it cannot start again.
        safety: destructive
    examples:
      - log: |
          Error: Unable to create network: Error response from daemon: Pool overlaps with other one on this address space

            with docker_network.app,
            on main.tf line 1, in resource "docker_network" "app":
  - id: command
    match:
      - message: &command (starting|start) container process.{0,200}(executable file not found|no such file)
        provider: docker
      - message:
          - *command
          - 'Unable to (create|start) (container|network):'
    confidence: likely
    title: The container's command is not a program in the image
    explanation: Each word must be a separate element of `command`.
    fixes:
      - description: Split the command into a list, or run it as ["sh", "-c", "..."].
    examples:
      - log: |
          Error: Unable to start container: unable to start container process: exec: "npm start": executable file not found in $PATH

            with docker_container.web,
            on main.tf line 1, in resource "docker_container" "web":
  - id: build
    match:
      message: 'Cannot locate specified Dockerfile|failed to read dockerfile|requires BuildKit|archive/tar: invalid tar header'
      provider: docker
    confidence: possible
    title: The provider's image build failed on its context or Dockerfile
    explanation: '`dockerfile` is relative to `context`, and older releases use Docker''s legacy builder.'
    fixes:
      - description: Check both paths and .dockerignore, and upgrade the provider for BuildKit.
    examples:
      - log: |
          Error: Error response from daemon: Cannot locate specified Dockerfile: Dockerfile

            with docker_image.web,
            on main.tf line 1, in resource "docker_image" "web":
references:
  - https://registry.terraform.io/providers/kreuzwerker/docker/latest/docs/resources/container
  - https://registry.terraform.io/providers/kreuzwerker/docker/latest/docs/resources/image
