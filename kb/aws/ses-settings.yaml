format: 1
title: SES refused an identity, notification or receipt rule
match:
  message: 'Rule set does not exist: ([\w.-]*\w)'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: unverified
    match:
      message: Must be a verified email address or domain
    confidence: likely
    title: The SES identity is not verified in this region, or is already gone
    explanation: Notifications can be set only on a verified identity, and verification by DNS takes some minutes.
    fixes:
      - description: Make this depend on aws_ses_domain_identity_verification, and run again.
      - description: >-
          If it fails in a destroy, the identity was deleted first: remove this resource from the state. Anything that
          is left of it in AWS goes unmanaged.
        safety: destructive
    examples:
      - log: |
          Error: setting SES Identity Notification Topic (example.com|Bounce): InvalidParameterValue: Identity example.com is invalid. Must be a verified email address or domain.
                  status code: 400, request id: 5c1bc7c0-41f3-4cae-b93d-4df3008e44df
  - id: topic
    match:
      message: 'InvalidSnsTopic: Could not publish to SNS topic'
    confidence: likely
    title: SES may not publish to the topic
    explanation: 'An encrypted topic is the usual reason: SES cannot use the AWS-managed key alias/aws/sns.'
    fixes:
      - description: >-
          Use a customer key in kms_master_key_id whose policy gives ses.amazonaws.com kms:GenerateDataKey* and
          kms:Decrypt, and allow it sns:Publish in the topic policy.
    examples:
      - log: |
          Error: creating SES Receipt Rule (inbox): InvalidSnsTopic: Could not publish to SNS topic: arn:aws:sns:eu-west-1:111122223333:inbox
                  status code: 400, request id: b6e92b0d-c8b5-4291-aea7-c0e7a1b1666c
  - id: verification
    match:
      message: Expected domain verification Success, but was in state
    confidence: likely
    title: SES cannot see the verification record in public DNS
    explanation: >-
      The _amazonses TXT record is missing, in a private zone, or in a zone that the registrar does not delegate to.
    fixes:
      - description: >-
          Publish the identity's verification_token there, make this resource depend on the record, and check it.
        commands:
          - dig +short TXT _amazonses.DOMAIN
    examples:
      - log: |
          Error: Expected domain verification Success, but was in state Pending

            with aws_ses_domain_identity_verification.this,
            on main.tf line 1, in resource "aws_ses_domain_identity_verification" "this":
             1: resource "aws_ses_domain_identity_verification" "this" {
  - id: receiving
    match:
      message: 'SES.{0,250}InvalidAction: Unavailable Operation'
    confidence: likely
    title: SES cannot receive email in this region
    explanation: Receipt rules exist only in some of the regions that can send.
    fixes:
      - description: >-
          Create the rule set and its rules with a provider for a region that receives, such as us-east-1, us-west-2 or
          eu-west-1.
    references:
      - https://github.com/alemuro/terraform-aws-ses-email-forwarding/issues/6
    examples:
      - log: |
          Error: error creating SES rule set: InvalidAction: Unavailable Operation
  - id: rule-set
    when:
      message: 'Rule set does not exist: (?P<rule_set>[\w.-]*\w)'
    confidence: confirmed
    title: SES has no receipt rule set `{rule_set}` in this region
    explanation: A rule does not create its set, and a new account has no default one.
    fixes:
      - description: Add an aws_ses_receipt_rule_set, and take rule_set_name from it.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/3509
    examples:
      - log: |
          Error: creating SES Receipt Rule (inbox): RuleSetDoesNotExist: Rule set does not exist: default-rule-set
  - id: mail-from
    match:
      message: MAIL-FROM domain .{1,200} is not subdomain
    confidence: confirmed
    title: '`mail_from_domain` must lie below the identity''s domain'
    explanation: It cannot be the domain itself.
    fixes:
      - description: Use a subdomain, such as bounce.example.com.
    examples:
      - log: |
          Error: setting SES MAIL FROM domain: InvalidParameterValue: Provided MAIL-FROM domain 'example.com' is not subdomain of the domain of the identity 'example.com'. status code: 400, request id: 5b0e7c1d
  - id: active-set
    match:
      message: Cannot delete active rule set
    confidence: confirmed
    title: The receipt rule set is the active one
    explanation: SES does not delete the set that is receiving mail.
    fixes:
      - description: If mail may stop being received, deactivate it and run again.
        commands:
          - aws ses set-active-receipt-rule-set
        safety: destructive
      - description: Have aws_ses_active_receipt_rule_set refer to this resource, so that it goes first.
    examples:
      - log: |
          Error: deleting SES Receipt Rule Set (main): CannotDelete: Cannot delete active rule set: main status code: 400, request id: 5b0e7c1d
references:
  - https://github.com/hashicorp/terraform/issues/34714
  - https://github.com/hashicorp/terraform-provider-aws/issues/14773
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ses_identity_notification_topic
