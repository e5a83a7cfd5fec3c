format: 1
title: A change to a KMS key was never seen to take effect
match:
  - message:
      - 'KMS Key.{0,120}(policy propagation|updating policy: waiting)'
      - timeout while
  - message:
      - waiting for KMS Key \S+ tag (propagation|update)
      - timeout while
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: policy
    when:
      message:
        - 'KMS Key.{0,120}(policy propagation|updating policy: waiting)'
        - timeout while
    confidence: likely
    title: KMS stores the key policy in another form than you wrote it, so the provider waits in vain
    explanation: >-
      It reads the policy back until the two are equal. KMS rewrites bare account IDs as ARNs and booleans as strings,
      and drops duplicates. Otherwise KMS was just slow.
    fixes:
      - description: >-
          Compare the stored policy with yours, and write yours in that form. If they are equal, upgrade the provider
          and run again.
        commands:
          - aws kms get-key-policy --policy-name default --output text --key-id {aws.name|KEY_ID}
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/27422
      - https://github.com/hashicorp/terraform-provider-aws/issues/30232
    examples:
      - log: |
          Error: waiting for KMS Key (5f1c0a1b) policy propagation: timeout while waiting for state to become 'TRUE' (last state: 'FALSE', timeout: 10m0s)
      - log: |
          Error: attaching KMS Key policy (5f1c0a1b): updating policy: waiting for completion: timeout while waiting for state to become 'TRUE' (last state: 'FALSE', timeout: 10m0s)
  - id: tags
    when:
      message:
        - waiting for KMS Key \S+ tag (propagation|update)
        - timeout while
    confidence: likely
    title: The key's tags never came to equal the configured ones
    explanation: Something else, such as a tagging automation, adds or changes tags on new keys, or KMS was just slow.
    fixes:
      - description: >-
          Add those tags to the configuration or to the provider's ignore_tags. If there are none, upgrade the provider
          and run again.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/34538
    examples:
      - log: |
          Error: waiting for KMS Key (5f1c0a1b) tag propagation: timeout while waiting for state to become 'TRUE' (last state: 'FALSE', timeout: 10m0s)
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kms_key
