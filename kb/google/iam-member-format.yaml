format: 1
title: An IAM member is malformed
unmarked: true
match:
  - message: IAM members must have one of the values outlined here|does not support IAM members for deleted principals
  - message:
      any:
        - is of an unknown type
        - but was specified as
        - is of type \\?"?\w+\\?"?\. The (principal|member)
        - Invalid (member|service account \()
        - appears as .{0,120}type
        - set the type prefix
    google.framing: .+
causes:
  - id: empty
    when:
      message: Invalid service account \(\)
    confidence: confirmed
    title: The IAM member is `serviceAccount:` with no address after it
    explanation: The variable, remote state output or attribute that supplies it is empty.
    fixes:
      - description: Set that value, or apply the configuration that produces it first.
    references:
      - https://github.com/terraform-google-modules/terraform-example-foundation/issues/776
    examples:
      - log: |
          Error: Error setting IAM policy for project "shop-prod": googleapi: Error 400: Invalid service account ()., badRequest
  - id: deleted
    when:
      message: deleted principals
    confidence: confirmed
    title: The member is a deleted principal
    explanation: >-
      IAM keeps `deleted:` entries for a while after an account is removed, but the provider cannot manage them.
    fixes:
      - description: Take it out of the configuration, and grant the role to the live account.
    examples:
      - log: |
          Error: invalid value for member (Terraform does not support IAM members for deleted principals)
  - id: prefix
    unless:
      message: deleted principals
    confidence: likely
    title: The IAM member lacks its type prefix, has the wrong one, or is empty
    explanation: >-
      An address alone is not enough. It needs `user:`, `group:`, `serviceAccount:` or `domain:`, in exactly that
      case and fitting the kind of account.
    fixes:
      - description: Write it as "serviceAccount:EMAIL", or use the google_service_account's `member` attribute.
    examples:
      - log: |
          Error: invalid value "web@shop-prod.iam.gserviceaccount.com" for member (IAM members must have one of the values outlined here: https://cloud.google.com/billing/docs/reference/rest/v1/Policy#Binding)
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project_iam
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/iam_deleted_members
