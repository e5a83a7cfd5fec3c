format: 1
title: The key policy would lock you out
match:
  message: will not allow you to update the key policy in the future
place:
  argument: policy
causes:
  - id: lockout
    confidence: confirmed
    title: The key policy does not let the caller administer the key
    explanation: >-
      IAM permissions count for a key only if its own policy defers to the account, so KMS refuses a policy that would
      leave the caller without kms:PutKeyPolicy.
    fixes:
      - description: >-
          Add a statement that allows kms:* to arn:aws:iam::ACCOUNT_ID:root, or to the role that runs {tool}. Do not
          bypass the check: only AWS Support can recover such a key.
    examples:
      - log: |
          Error: creating KMS Key: MalformedPolicyDocumentException: The new key policy will not allow you to update the key policy in the future.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kms_key
