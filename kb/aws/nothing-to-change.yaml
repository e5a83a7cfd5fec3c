format: 1
title: AWS is already as the request would make it
rank: family
overrides:
  - aws/invalid-value
  - aws/busy
match:
  aws.code: '[\w.]+'
  message:
    - delet|detach|remov|revok|disassociat|deregist
    - any:
        - (is|are) not (attached to|associated (with|to)|part of)
        - No permissions revoked
        - have already removed
        - has no associated
        - is already deleted
        - DELETED status
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: already-set
    match:
      message:
        any:
          - No (updates|changes|modifications) (are to be performed|were requested|needed|requested|to be made)
          - Nothing to (update|change)
          - is already (set to|enabled|disabled|closed|at the desired)
          - already (in|has) the (desired|requested)
          - has already been (enabled|disabled|accepted)
          - is already a delegated administrator
          - At least one option must be added, modified
      aws.code: '[\w.]+'
    confidence: possible
    title: AWS already has the setting that the provider tried to apply
    explanation: >-
      [[AWS says: "{aws.reason}" ]]It was set outside this state or by a run that failed halfway, or the plan shows a
      difference that AWS does not count as one.
    fixes:
      - description: If this creates the resource, import it instead. If it is an update, refresh and plan again.
      - description: >-
          If the same change returns, write the value as AWS reports it or list it in ignore_changes, and upgrade the
          provider.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/pull/36655
    examples:
      - log: |
          Error: updating Redshift Cluster (dw) snapshot_copy: enabling snapshot copy: SnapshotCopyAlreadyEnabledFault: Snapshot Copy is already enabled on Cluster dw status code: 400, request id: 5b0e7c1d
  - id: already-detached
    when:
      message:
        - delet|detach|remov|revok|disassociat|deregist
        - any:
            - (is|are) not (attached to|associated (with|to)|part of)
            - No permissions revoked
            - have already removed
            - has no associated
            - is already deleted
            - DELETED status
    confidence: possible
    title: What the provider tried to remove is already detached or gone
    explanation: >-
      [[AWS says: "{aws.reason}" ]]Something else removed it first, often a second resource or an inline argument that
      manages the same link.
    fixes:
      - description: >-
          Run it again, so that the refresh sees this, and manage the link in one place only. If it persists, upgrade
          the provider.
      - description: Once you have checked that it is gone, forget it. One that still exists would go unmanaged.
        commands:
          - '{tool} state rm {address|ADDRESS}'
        safety: destructive
    examples:
      - log: |
          Error: deleting Auto Scaling Attachment: ValidationError: Trying to remove Load Balancers that are not part of the group status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/autoscaling_attachment
