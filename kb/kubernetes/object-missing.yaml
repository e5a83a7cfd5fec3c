format: 1
title: An object that the resource needs is not in the cluster
rank: family
unless:
  message: webhook
causes:
  - id: patched
    match:
      message: ^The (resource|ConfigMap|Secret) \S+ does not exist|could not find container with name
      provider: kubernetes
    confidence: likely
    title: The object that {resource_type|this resource} patches does not exist yet
    explanation: It changes an existing object and never creates one. A missing `namespace` means default.
    fixes:
      - description: Check kind, name and namespace, and add depends_on for the add-on or release that creates it.
    examples:
      - log: |
          Error: The resource "gp2" does not exist

            with kubernetes_annotations.shop,
  - id: absent
    match:
      message: (?-i:\b(?P<plural>[a-z]+s))(\.[\w.]+)? \\?"(?P<name>[\w.:-]+)\\?" not found
      provider: kubernetes|helm|kubectl
    confidence: likely
    title: '`{name}` is not among the {plural} of this namespace and cluster'
    explanation: >-
      A controller or chart may not have created it yet, or it was deleted during the run. A missing `namespace` means
      default.
    fixes:
      - description: Check its name and namespace. If something else creates it, depend on that and run again.
        commands:
          - kubectl get {plural} -A
    examples:
      - log: |
          Error: secrets "db" not found

            with data.kubernetes_secret.shop,
references:
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/annotations
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/config_map_v1_data
  - https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/resources/env
