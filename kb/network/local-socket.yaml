format: 1
title: A local service's socket cannot be opened
rank: family
unless:
  message: /plugin\d+|rpc error
causes:
  - id: denied
    match:
      message: 'dial unix (?P<socket>\S+): connect: permission denied'
    confidence: likely
    title: Your user may not open the socket {socket}
    explanation: It usually belongs to root and the service's group.
    fixes:
      - description: Join that group, and log in again. It often gives every program that you run as much power as root.
        commands:
          - ls -l {socket}
        safety: destructive
    references:
      - https://github.com/zabbly/incus/issues/1
    examples:
      - log: |
          Error: Get "http://unix.socket/1.0": dial unix /var/lib/incus/unix.socket: connect: permission denied

            with incus_instance.main,
            on main.tf line 1, in resource "incus_instance" "main":
  - id: not-running
    match:
      message: 'dial unix (?P<socket>\S+): connect: (no such file|connection refused)'
    confidence: likely
    title: No service listens on the socket {socket}
    explanation: >-
      The service is stopped or keeps its socket elsewhere, or the provider has no remote address and fell back to a
      local one. A remote run cannot see the sockets of your machine.
    fixes:
      - description: Start the service, or set the provider's address to the right socket or host.
    references:
      - https://github.com/terraform-lxd/terraform-provider-lxd/issues/353
    examples:
      - log: |
          Error: Get "http://unix.socket/1.0": dial unix /var/lib/incus/unix.socket: connect: no such file or directory

            with incus_instance.main,
            on main.tf line 1, in resource "incus_instance" "main":
  - id: not-found
    match:
      message: socket with write permission not found
    confidence: likely
    title: The provider found no local socket that it may write to
    explanation: The service is not on this machine, or your user is not in its group.
    fixes:
      - description: Join the service's group and log in again, or name a remote in the provider and the resource.
    references:
      - https://github.com/lxc/terraform-provider-incus/issues/231
    examples:
      - log: |
          Error: Failed to retrieve Incus ImageServer: Incus socket with write permission not found

            with incus_instance.main,
            on main.tf line 1, in resource "incus_instance" "main":
references:
  - https://registry.terraform.io/providers/dmacvicar/libvirt/latest/docs
  - https://github.com/lxc/incus/blob/main/doc/authorization.md
