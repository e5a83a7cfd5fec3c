format: 1
title: The OVHcloud credential does not cover the call
causes:
  - id: rules
    match:
      message: This call has not been granted
      kind: diagnostic
    confidence: likely
    title: The OVHcloud consumer key's access rules do not cover this method and path
    explanation: The rules are fixed when the key is created, and /cloud/project does not cover the paths below it.
    fixes:
      - description: >-
          Create a new key with GET, POST, PUT and DELETE on the path in the message and on PATH/*, and set
          consumer_key or OVH_CONSUMER_KEY.
    examples:
      - log: |
          Error: calling Post /cloud/project/7c1d/kube: "Client::Forbidden: This call has not been granted"

            with ovh_cloud_project_kube.main,
            on main.tf line 1, in resource "ovh_cloud_project_kube" "main":
references:
  - https://registry.terraform.io/providers/ovh/ovh/latest/docs
  - https://github.com/ovh/terraform-provider-ovh/issues/1419
