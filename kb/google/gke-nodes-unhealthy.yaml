format: 1
title: GKE nodes did not join the cluster
unmarked: true
match:
  - message: All cluster resources were brought up, but
  - message: nodes out of \d+ (have registered|are unhealthy)|Not all instances running in IGM
    google.framing: .+
unless:
  message: Quota|STOCKOUT|enough resources|IP_SPACE|constraints/|permission|does not have access
causes:
  - id: not-registered
    confidence: possible
    title: The nodes could not start or register with the control plane
    explanation: >-
      Usually a firewall rule or missing route blocks the control plane or Google APIs (private nodes need Private
      Google Access or Cloud NAT), or the node service account is disabled or lacks
      roles/container.defaultNodeServiceAccount.
    fixes:
      - description: >-
          Allow egress from the nodes to the control plane's range and to Google APIs, and turn on
          `private_ip_google_access` or add Cloud NAT for private nodes.
      - description: Enable the node service account and grant it that role.
      - description: >-
          If neither applies, read a node's boot log, or try another GKE version. A longer timeout does not help.
        commands:
          - gcloud compute instances get-serial-port-output NODE --zone ZONE
    examples:
      - log: |
          Error: Error waiting for creating GKE cluster: All cluster resources were brought up, but: only 0 nodes out of 3 have registered; cluster may be unhealthy.
references:
  - https://github.com/hashicorp/terraform-provider-google/issues/6842
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/using_gke_with_terraform
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/649
