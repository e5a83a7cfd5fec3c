format: 1
title: Rancher was given the wrong kind of cluster ID
unmarked: true
match:
  message:
    - Bad response statusCode \[404\]
    - failed to find schema|clusters\.management\.cattle\.io \S+ not found
causes:
  - id: v2-id
    confidence: likely
    title: '`cluster_id` is not the ID of a Rancher management cluster'
    explanation: >-
      It must look like c-m-abc12345. The `id` of a rancher2_cluster_v2 is NAMESPACE/NAME, which this API cannot
      route, and a cluster's name does not work either.
    fixes:
      - description: Use the cluster's `cluster_v1_id` attribute.
    examples:
      - log: |
          Error: Bad response statusCode [404]. Status [404 Not Found]. Body: [baseType=error, code=NotFound, message=failed to find schema "shop"]

            with rancher2_project.shop,
            on main.tf line 1, in resource "rancher2_project" "shop":
references:
  - https://registry.terraform.io/providers/rancher/rancher2/latest/docs/resources/cluster_v2
