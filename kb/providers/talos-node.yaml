format: 1
title: A Talos node refused the call
causes:
  - id: disk
    match:
      message: specified install disk does not exist
    confidence: likely
    title: The node has no disk at the install path
    explanation: >-
      A virtio disk is /dev/vda, SCSI or SATA /dev/sda, and NVMe /dev/nvme0n1. A VM may also have been created with no
      disk.
    fixes:
      - description: >-
          List the node's disks, then set machine.install.disk in config_patches to one of them, or attach one.
        commands:
          - talosctl get disks --insecure --nodes NODE
    examples:
      - log: |
          Error: Error applying configuration

          rpc error: code = InvalidArgument desc = configuration validation failed: 1 error occurred:
          * specified install disk does not exist: "/dev/sdb"

            with talos_machine_configuration_apply.node,
            on main.tf line 1, in resource "talos_machine_configuration_apply" "node":
  - id: not-installed
    match:
      message: method (Bootstrap|Kubeconfig) not implemented|bootstrap is not available yet
    confidence: likely
    title: The node is still in maintenance mode, or has not finished booting
    explanation: >-
      It offers this call only after it has taken its machine configuration, installed itself and started. A reboot
      into the ISO or a bad patch keeps it from getting there.
    fixes:
      - description: >-
          Make this depend on talos_machine_configuration_apply, point `node` and `endpoint` at a control plane node's
          final address, and run again.
      - description: If it persists, read the node's console, and check the install disk and boot order.
    examples:
      - log: |
          Error: Error bootstrapping node

          rpc error: code = FailedPrecondition desc = bootstrap is not available yet

            with talos_machine_bootstrap.first,
            on main.tf line 1, in resource "talos_machine_bootstrap" "first":
  - id: secrets
    match:
      message: 'certificate signed by unknown authority|tls: certificate required'
      provider: talos
    confidence: likely
    title: The node does not hold the secrets in this client_configuration
    explanation: >-
      It was configured with an earlier talos_machine_secrets, or has no configuration yet and presents a temporary
      certificate.
    fixes:
      - description: >-
          Use one talos_machine_secrets throughout, and set `endpoint` to the node's own address for its first
          configuration.
      - description: If the secrets were recreated, restore the old ones, or wipe the node and configure it anew.
        safety: destructive
    examples:
      - log: |
          Error: Error applying configuration

          rpc error: code = Unavailable desc = connection error: desc = "transport: authentication handshake failed: x509: certificate signed by unknown authority"

            with talos_machine_configuration_apply.node,
            on main.tf line 1, in resource "talos_machine_configuration_apply" "node":
  - id: health
    match:
      message: cluster health check failed|waiting for etcd to be healthy
      provider: talos
    confidence: possible
    title: The cluster did not pass its health check in time
    explanation: >-
      Nodes stay NotReady until a CNI runs, and the node lists must hold the addresses that the nodes themselves
      report.
    fixes:
      - description: >-
          Check control_plane_nodes and worker_nodes. If the CNI is installed later, set skip_kubernetes_checks =
          true; for slow nodes raise timeouts.read.
    examples:
      - log: |
          Error: cluster health check failed

          context deadline exceeded

            with data.talos_cluster_health.ready,
            on main.tf line 1, in data "talos_cluster_health" "ready":
references:
  - https://registry.terraform.io/providers/siderolabs/talos/latest/docs/data-sources/cluster_health
  - https://registry.terraform.io/providers/siderolabs/talos/latest/docs/resources/machine_configuration_apply
  - https://github.com/siderolabs/terraform-provider-talos/issues/236
  - https://github.com/siderolabs/talos/issues/11132
  - https://github.com/siderolabs/terraform-provider-talos/issues/63
  - https://github.com/siderolabs/terraform-provider-talos/issues/153
