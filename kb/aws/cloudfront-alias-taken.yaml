format: 1
title: Another distribution has this alias
match:
  message: CNAMEAlreadyExists
place:
  argument: aliases
causes:
  - id: taken
    confidence: confirmed
    title: One of the `aliases` is tied to another CloudFront distribution
    explanation: >-
      A name can be on one distribution across all accounts, including those behind Amplify and API Gateway. A DNS
      record that still points to another distribution also blocks it.
    fixes:
      - description: Find the distribution that has the alias, and move it.
        commands:
          - aws cloudfront list-conflicting-aliases --distribution-id DISTRIBUTION_ID --alias NAME
      - description: >-
          Or remove the alias from the old distribution, with its stale DNS record. The name serves nothing until
          yours is deployed.
        safety: destructive
    examples:
      - log: |
          Error: creating CloudFront Distribution: CNAMEAlreadyExists: One or more of the CNAMEs you provided are already associated with a different resource.
                  status code: 409, request id: ca5a7f6f-68a7-4ef5-8a51-ea35840a559f
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudfront_distribution
