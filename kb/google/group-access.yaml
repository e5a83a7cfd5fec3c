format: 1
title: The caller may not manage a Cloud Identity group
unmarked: true
match:
  message: 'Error\(20(15|28)\): (Permission denied|Actor does not have permission)'
  google.framing: .+
causes:
  - id: last-owner
    match:
      message: 'Error\(4007\): Cannot remove the OWNER role'
      google.framing: .+
    confidence: likely
    title: A group's last owner cannot be removed
    explanation: On a destroy, its memberships go before the group.
    fixes:
      - description: Give the group another owner first.
      - description: >-
          If the group itself is going, drop this membership from the state and destroy again. Whatever is left of it
          then goes unmanaged.
        commands:
          - '{tool} state rm {address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: Error when reading or editing GroupMembership: googleapi: Error 400: Error(4007): Cannot remove the OWNER role in membership 'groups/01ab/memberships/1' becuase it's the last OWNER role in the Google Groups.
  - id: admin-role
    unless:
      message: '4007'
    confidence: likely
    title: The caller has no rights over this Cloud Identity group, or the group does not exist
    explanation: >-
      Groups are governed by Workspace admin roles and group ownership, not by Cloud IAM, so a pipeline's service
      account often cannot read groups that a person made.
    fixes:
      - description: >-
          Give it the Groups Admin role in the Admin console, or make it an owner of the group. Check `parent`
          (customers/ID) as well.
    examples:
      - log: |
          Error: Error when reading or editing CloudIdentityGroup "groups/01a2b3c4d5e6f7g": googleapi: Error 403: Error(2028): Permission denied for resource groups/01a2b3c4d5e6f7g (or it may not exist).
references:
  - https://github.com/terraform-google-modules/terraform-example-foundation/issues/1206
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/cloud_identity_group
