format: 1
title: A Dataproc cluster failed to start
unmarked: true
causes:
  - id: script
    match:
      message: Dataproc cluster.{0,200}Initialization action (failed|timed out)
    confidence: likely
    title: An `initialization_action` script failed or ran out of time
    explanation: >-
      Its output is in the staging bucket, at the path in the message. Nodes with internal addresses only cannot
      download packages without Cloud NAT.
    fixes:
      - description: Read that output and mend the script, or raise its `timeout_sec`.
    references:
      - https://github.com/GoogleCloudDataproc/initialization-actions/issues/760
    examples:
      - log: |
          Error: Error waiting for creating Dataproc cluster: Error code 3, message: Initialization action failed. Failed action 'gs://shop/setup.sh'
  - id: nodes
    match:
      message: Error waiting for creating Dataproc cluster.{0,200}(Time(d )?out waiting for|Cannot start master)
    confidence: likely
    title: The cluster's VMs cannot reach each other or Google's APIs
    explanation: They need all internal traffic allowed, which only the default network has from the start.
    fixes:
      - description: >-
          Add a firewall rule for tcp, udp and icmp from the subnet's range. With `internal_ip_only`, set
          private_ip_google_access on the subnet.
    references:
      - https://github.com/GoogleCloudPlatform/data-science-on-gcp/issues/41
      - https://github.com/hashicorp/terraform-provider-google/issues/20256
    examples:
      - log: |
          Error: Error waiting for creating Dataproc cluster: Error code 4, message: Timeout waiting for instance shop-m to report in.
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/dataproc_cluster
