format: 1
title: AWS does not let a default or primary object be removed
rank: family
overrides:
  - aws/invalid-value
  - aws/in-use
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: default
    match:
      message:
        any:
          - (cannot|can.t) (delete|remove|disassociate) (the |a )?(default|main|primary)\b
          - Cannot delete event bus default
          - Default (version of the \w+|\w+) (cannot|can.t) be (deleted|removed)
          - is the default version and cannot
          - may not be disassociated. It is the primary
      aws.code: '[\w.]+'
    confidence: likely
    title: This is its parent's default, which cannot be removed by itself
    explanation: '[[AWS says: "{aws.reason}" ]]It goes only with the parent, or once another has become the default.'
    fixes:
      - description: Make another one the default first.
      - description: >-
          Or leave it in AWS, and take it out of the configuration and the state. Nothing manages it from then on, and
          a destroy leaves it behind.
        commands:
          - '{tool} state rm {address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: removing ELBv2 Listener Certificate: OperationNotPermitted: Default certificate cannot be removed status code: 400, request id: 5b0e7c1d
references:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19495
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/lb_listener_certificate
