format: 1
title: An organisation policy forbids the setting
unmarked: true
match:
  - message:
      any:
        - constraints/[\w.]+ .{0,60}violat
        - violat.{0,120}constraints/
        - Constraint \S+ violated
        - '"(type|subject)": "(orgpolicy:|constraints/)'
        - denied by (custom )?org policy
        - not allowed by (an )?organization policy
        - Org Policy Violated
        - violates organization policy
        - Organization Policy check failure
    google.framing: .+
  - message: do not belong to a permitted customer|not in permitted organization|Key creation is not allowed on this service account
    google.framing: .+
unless:
  message: vpcServiceControls
capture:
  - (?:custom)?constraints/(?P<constraint>[\w.]*\w)
causes:
  - id: domain
    when:
      message: permitted customer|permitted organization|allowedPolicyMemberDomains
    confidence: confirmed
    title: Domain restricted sharing forbids one of these IAM members
    explanation: >-
      The organisation policy iam.allowedPolicyMemberDomains admits only listed customers. It also blocks allUsers,
      allAuthenticatedUsers and some of Google's own service accounts.
    fixes:
      - description: >-
          Use a member from an allowed domain, or ask an organisation policy administrator for an exception on
          this project.
    examples:
      - log: |
          Error: Error applying IAM policy for cloudrun service "web": googleapi: Error 400: One or more users named in the policy do not belong to a permitted customer,  perhaps due to an organization policy.
  - id: keys
    when:
      message: Key creation is not allowed|disableServiceAccountKeyCreation
    confidence: confirmed
    title: An organisation policy disables service account keys
    explanation: >-
      iam.disableServiceAccountKeyCreation is enforced by default in newer organisations, and no role overrides
      it.
    fixes:
      - description: Use workload identity federation or impersonation instead of a key.
      - description: >-
          Or have the constraint lifted for this project. Its service accounts can then get keys that do not expire
          and can leak.
        safety: destructive
    examples:
      - log: |
          Error: Error creating service account key: googleapi: Error 400: Key creation is not allowed on this service account., failedPrecondition
  - id: constraint
    unless:
      message:
        any:
          - permitted customer
          - permitted organization
          - allowedPolicyMemberDomains
          - Key creation is not allowed
          - disableServiceAccountKeyCreation
    confidence: confirmed
    title: The organisation policy [[`{constraint}` ]]forbids this configuration
    explanation: >-
      It is inherited from the organisation or a folder and binds owners too, so more IAM roles will not help.
    fixes:
      - description: On GKE, set `enable_private_nodes = true` in private_cluster_config.
        when:
          message: vmExternalIpAccess
          resource_type: google_container_.+
      - description: Remove `access_config`, so that the VM has no external IP, and reach out through Cloud NAT.
        when:
          message: vmExternalIpAccess
      - description: Set `uniform_bucket_level_access = true` on the bucket.
        when:
          message: uniformBucketLevelAccess
      - description: >-
          Use a Shielded VM image, and turn on `enable_secure_boot` in `shielded_instance_config`. On GKE that goes in
          each `node_config`, the default pool's too.
        when:
          message: requireShieldedVm
      - description: >-
          Choose an allowed location. Global, multi-region and automatic replication count as locations too.
        when:
          message: resourceLocations
      - description: See what the policy allows, then comply or ask its administrator for an exception.
        commands:
          - gcloud org-policies describe {constraint|CONSTRAINT} --effective --project {google.project|PROJECT}
    examples:
      - log: |
          Error: Error creating instance: googleapi: Error 412: Constraint constraints/compute.vmExternalIpAccess violated for project 481516234200., conditionNotMet
        says:
          - access_config
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/org_policy_policy
  - https://github.com/terraform-google-modules/terraform-example-foundation/issues/1454
