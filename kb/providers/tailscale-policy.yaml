format: 1
title: Tailscale's policy does not allow the change
unmarked: true
causes:
  - id: tags
    match:
      - message: &tags requested tags \[[^\]]*\] are invalid or not permitted
        provider: tailscale
      - message:
          - *tags
          - Failed to (create key|set device tags)
    confidence: likely
    title: The tags are not in the policy's tagOwners, or the OAuth client does not own them
    explanation: >-
      Each starts with tag:. An OAuth client may ask for exactly its own set of tags, or for tags that one of its tags
      owns.
    fixes:
      - description: >-
          Declare each tag in tagOwners with the OAuth client's tag as an owner, and make the key depend on the
          tailscale_acl.
    examples:
      - log: |
          Error: Failed to create key

          requested tags [tag:web] are invalid or not permitted (400)

            with tailscale_tailnet_key.main,
            on main.tf line 1, in resource "tailscale_tailnet_key" "main":
  - id: edited
    match:
      message: \(412\)|trying to overwrite a non-default
      resource_type: tailscale_acl
    confidence: likely
    title: The tailnet already has a policy file of its own, outside this state
    explanation: tailscale_acl replaces the whole file, so the provider refuses unless it is the default one.
    fixes:
      - description: Import it, and copy its rules into your configuration before you apply.
        commands:
          - '{tool} import {address|ADDRESS} acl'
      - description: If the present policy may be lost, set overwrite_existing_content = true.
        safety: destructive
    examples:
      - log: |
          Error: Overwrite Protected

          You are trying to overwrite a non-default policy. Please import the ACL first or set overwrite_existing_content = true.

            with tailscale_acl.main,
            on main.tf line 1, in resource "tailscale_acl" "main":
references:
  - https://github.com/tailscale/terraform-provider-tailscale/issues/437
  - https://github.com/tailscale/terraform-provider-tailscale/issues/247
  - https://registry.terraform.io/providers/tailscale/tailscale/latest/docs/resources/acl
