format: 1
title: A destroy provisioner refers to something outside its resource
unmarked: true
match:
  - message: Invalid reference from destroy provisioner
  - message: External references from destroy provisioners are deprecated
  - message: Destroy-time provisioners and their connection configurations may only
causes:
  - id: only-self
    confidence: confirmed
    title: A destroy-time provisioner can use only self, count.index and each.key
    explanation: >-
      Variables and other resources may be gone by then. The rule also covers a connection block that the provisioner
      shares.
    fixes:
      - description: >-
          Store the values on the resource, in `input` of terraform_data or `triggers` of null_resource, and read
          them as self.input or self.triggers.NAME. Changing triggers replaces the resource, which runs the provisioner.
    examples:
      - log: |
          Error: Invalid reference from destroy provisioner

          Destroy-time provisioners and their connection configurations may only reference attributes of the related resource, via 'self', 'count.index', or 'each.key'.
      - log: |
          Warning: External references from destroy provisioners are deprecated
references:
  - https://github.com/hashicorp/terraform/blob/v1.5.7/internal/configs/provisioner.go
  - https://opentofu.org/docs/language/resources/provisioners/syntax/
  - https://opentofu.org/docs/language/resources/tf-data/
