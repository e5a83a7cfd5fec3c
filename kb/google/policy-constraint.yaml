format: 1
title: An organisation policy cannot be set
unmarked: true
match:
  - message: orgpolicy\.(policy|policies|customConstraints)\.(set|create|update|delete)
    google.framing: .+
  - message: 'creating Policy: googleapi: Error 404'
    resource_type: google_org_policy_policy
causes:
  - id: role
    unless:
      message: Error 404
    confidence: likely
    title: The caller needs roles/orgpolicy.policyAdmin on the organisation
    explanation: >-
      Neither Owner nor Organization Administrator can change policies, and the role is granted on the organisation
      even for a project's policy.
    fixes:
      - description: Have it granted, and check that the project or folder belongs to that organisation.
    examples:
      - log: |
          Error: Error creating Policy: googleapi: Error 403: Permission 'orgpolicy.policies.create' denied on resource '//cloudresourcemanager.googleapis.com/projects/shop-prod' (or it may not exist).
  - id: unknown
    when:
      message: Error 404
    confidence: likely
    title: The policy names a constraint that does not exist
    explanation: >-
      `name` is PARENT/policies/CONSTRAINT, spelt exactly and without `constraints/`. A custom constraint must
      be created first.
    fixes:
      - description: Correct the name, or refer to the google_org_policy_custom_constraint.
    examples:
      - log: |
          Error: Error creating Policy: googleapi: Error 404: Requested entity was not found.

            with google_org_policy_policy.ingress,
            on main.tf line 1, in resource "google_org_policy_policy" "ingress":
             1: resource "google_org_policy_policy" "ingress" {
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/org_policy_policy
  - https://github.com/terraform-google-modules/terraform-google-org-policy/issues/99
  - https://github.com/terraform-google-modules/terraform-google-org-policy/issues/101
