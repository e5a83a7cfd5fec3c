format: 1
title: kind could not create the cluster
unmarked: true
causes:
  - id: leftover
    match:
      message: already exist for a cluster with the name
      provider: kind
    confidence: likely
    title: A kind cluster with this name is already running
    explanation: It was made by hand or by a run whose state is gone.
    fixes:
      - description: Choose another name, or delete that cluster if you can lose it.
        safety: destructive
        commands:
          - kind delete cluster --name NAME
    examples:
      - log: |
          Error: node(s) already exist for a cluster with the name "dev"

            with kind_cluster.dev,
            on main.tf line 1, in resource "kind_cluster" "dev":
  - id: kubeadm
    match:
      message: failed to (init|join) node with kubeadm
      provider: kind
    confidence: possible
    title: The control plane did not start inside its container
    explanation: >-
      Usual reasons are an underscore in `name`, a node_image made for another kind release, and too little memory or
      too few inotify watches.
    fixes:
      - description: Use a name with hyphens only, leave node_image unset, and give Docker more memory.
    examples:
      - log: |
          Error: failed to init node with kubeadm: command "docker exec --privileged my_lab-control-plane kubeadm init" failed with error: exit status 1

            with kind_cluster.dev,
            on main.tf line 1, in resource "kind_cluster" "dev":
references:
  - https://registry.terraform.io/providers/tehcyx/kind/latest/docs/resources/cluster
  - https://kind.sigs.k8s.io/docs/user/known-issues/
  - https://github.com/kyma-incubator/terraform-provider-kind/issues/41
