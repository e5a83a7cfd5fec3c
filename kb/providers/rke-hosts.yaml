format: 1
title: RKE cannot reach Docker on its nodes
unmarked: true
causes:
  - id: tunnel
    match:
      - message: &tunnel must have at least one etcd plane host|Failed to set up SSH tunneling|Can't retrieve Docker Info
        provider: rke
      - message:
          - *tunnel
          - Failed running cluster err
    confidence: likely
    title: RKE could not open an SSH tunnel to the nodes' Docker socket
    explanation: >-
      It drops each host that it cannot reach, then reports that none is left. New nodes may still be installing
      Docker.
    fixes:
      - description: >-
          Check each node's `user` and `ssh_key`, that the user may run docker ps, and that sshd allows TCP
          forwarding. Wait for cloud-init before creating the cluster.
    examples:
      - log: |
          Error: Failed running cluster err:Cluster must have at least one etcd plane host

            with rke_cluster.main,
            on main.tf line 1, in resource "rke_cluster" "main":
references:
  - https://github.com/rancher/rke/issues/93
  - https://registry.terraform.io/providers/rancher/rke/latest/docs/resources/cluster
  - https://github.com/rancher/terraform-provider-rke/issues/9
  - https://github.com/rancher-archives/rke/issues/1417
