format: 1
title: The object is already attached to something else
rank: family
overrides:
  - aws/invalid-value
  - aws/busy
unless:
  provider: (?!aws(cc)?$).+
  message: already exist|delet|destroy
causes:
  - id: taken
    match:
      message:
        any:
          - already (attached|associated|assigned|registered|mapped|has an? [\w ]{1,40} (attached|associated|registered))
          - There is an existing association
          - 'Interface: \S+ in use'
      aws.code: '[\w.]+'
    confidence: possible
    title: It takes only one such attachment, and already has one
    explanation: >-
      [[AWS says: "{aws.reason}" ]]It was made outside this state, by an inline argument as well as a separate resource,
      or by count or for_each giving several instances the same ID.
    fixes:
      - description: >-
          Declare the link once, and give each instance its own object. Import the existing link if it is the right one.
      - description: Otherwise check what uses the old link, detach it, and run again.
        safety: destructive
    examples:
      - log: |
          Error: associating IAM instance profile: IncorrectState: There is an existing association for instance i-0a1b2c3d4e5f60718 status code: 400, request id: 5b0e7c1d
references:
  - https://github.com/aws-samples/aws-cloud9-bootstrapping-example/issues/5
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/volume_attachment
