format: 1
title: Entra ID refuses a change to a group or user
unmarked: true
causes:
  - id: already-removed
    match:
      message: One or more removed object references do not exist
      azure.sdk: .+
    confidence: likely
    title: The member or owner was already removed
    explanation: >-
      Usually two resources manage the same list, such as `members` on the group and azuread_group_member, or the
      principal itself was deleted first.
    fixes:
      - description: Run again, and manage each membership in one place only.
    examples:
      - log: |
          Error: Removing member "9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34" from group

            with azuread_group_member.main,
            on main.tf line 12, in resource "azuread_group_member" "main":
            12: resource "azuread_group_member" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: One or more removed object references do not exist for the following modified properties: 'members'.
  - id: duplicate-owner
    match:
      message: Request contains a property with duplicate values
      azure.sdk: .+
    confidence: likely
    title: An owner or member appears twice in the request
    explanation: Graph adds the calling user as an owner by itself, and some provider releases then send it again.
    fixes:
      - description: >-
          Upgrade azuread, and remove repeated IDs from owners and members. As a stopgap, leave the caller out of
          owners.
    references:
      - https://github.com/hashicorp/terraform-provider-azuread/issues/624
    examples:
      - log: |
          Error: Creating group "shop-admins"

            with azuread_group.main,
            on main.tf line 12, in resource "azuread_group" "main":
            12: resource "azuread_group" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: Request contains a property with duplicate values.
  - id: member-kind
    match:
      message: is invalid for the '(members|owners)' reference
      azure.sdk: .+
    confidence: likely
    title: That kind of object cannot be a member or owner here
    explanation: Usually it is an application's object ID where its service principal's belongs.
    fixes:
      - description: Pass azuread_service_principal.NAME.object_id, or the object ID of a user.
    references:
      - https://github.com/hashicorp/terraform-provider-azuread/issues/710
    examples:
      - log: |
          Error: Adding group member

            with azuread_group_member.main,
            on main.tf line 12, in resource "azuread_group_member" "main":
            12: resource "azuread_group_member" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: The reference target 'Application_9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34' of type 'Application' is invalid for the 'members' reference.
  - id: mail-enabled
    match:
      message: Cannot Update a mail-enabled security groups
      azure.sdk: .+
    confidence: confirmed
    title: Microsoft Graph cannot change distribution lists or mail-enabled security groups
    explanation: Exchange owns them.
    fixes:
      - description: Manage this group in Exchange Online, or use a plain security group or a Microsoft 365 group.
    examples:
      - log: |
          Error: Adding group member

            with azuread_group_member.main,
            on main.tf line 12, in resource "azuread_group_member" "main":
            12: resource "azuread_group_member" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: Cannot Update a mail-enabled security groups and or distribution list.
  - id: synced
    match:
      message: on-premises mastered Directory Sync objects
      azure.sdk: .+
    confidence: confirmed
    title: This user or group is synchronised from on-premises Active Directory
    explanation: Entra ID holds a read-only copy of it, memberships included.
    fixes:
      - description: Make the change in Active Directory, or use a cloud-only group.
    examples:
      - log: |
          Error: Adding group member

            with azuread_group_member.main,
            on main.tf line 12, in resource "azuread_group_member" "main":
            12: resource "azuread_group_member" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: Unable to update the specified properties for on-premises mastered Directory Sync objects or objects currently undergoing migration.
  - id: odata-id
    match:
      message: ODataId was nil
    confidence: likely
    title: This azuread release cannot read Graph's reply about an owner or member
    explanation: Graph stopped returning a field that the provider relied on; your configuration is not at fault.
    fixes:
      - description: Upgrade azuread.
    references:
      - https://github.com/hashicorp/terraform-provider-azuread/issues/588
    examples:
      - log: |
          Error: Could not retrieve calling principal object "9d4b7e12-3c58-4f0a-b6e1-72a5c8d90f34"

            with azuread_group.main,
            on main.tf line 12, in resource "azuread_group" "main":
            12: resource "azuread_group" "main" {

          ODataId was nil
  - id: last-owner
    match:
      message: group must have at least one owner
      azure.sdk: .+
    confidence: confirmed
    title: The change would remove the group's last owner, or its last owner who is a user
    explanation: >-
      Once a user owns a group, the last user cannot be removed, even if a service principal remains as an owner.
    fixes:
      - description: >-
          Keep a user in `owners`. To swap owners, add the new one in an earlier apply.
    references:
      - https://github.com/hashicorp/terraform-provider-azuread/issues/464
      - https://github.com/hashicorp/terraform-provider-azuread/issues/1435
    examples:
      - log: |
          Error: Could not remove owners from group

            with azuread_group.main,
            on main.tf line 12, in resource "azuread_group" "main":
            12: resource "azuread_group" "main" {

          unexpected status 400 (400 Bad Request) with error: Request_BadRequest: The group must have at least one owner, hence this owner cannot be removed.
references:
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/group
  - https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/resources/group_member
