format: 1
title: A workflow cannot post the plan as a comment
match:
  - message: Body is too long \(maximum is 65536 characters\)
unless:
  address: .+
causes:
  - id: too-long
    confidence: likely
    title: The text is too long for a pull request comment
    explanation: Terraform did not fail. A large plan passes the limit of GitHub.
    fixes:
      - description: Cut the plan short in the comment, or write it to $GITHUB_STEP_SUMMARY.
    examples:
      - log: |
          Run terraform plan
          Error: Validation Failed: {"resource":"IssueComment","code":"unprocessable","field":"data","message":"Body is too long (maximum is 65536 characters)"}
references:
  - https://github.com/hashicorp/setup-terraform
  - https://github.com/borchero/terraform-plan-comment/issues/25
