format: 1
title: An AMI or snapshot cannot be copied or shared
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: storage
    match:
      message: permission to access the storage of this ami
    confidence: likely
    title: The source AMI's owner lets you launch it, but not read its snapshots
    explanation: That is usual for Marketplace and many public images.
    fixes:
      - description: >-
          Have the owner share the snapshots, or launch an instance and use aws_ami_from_instance. To encrypt, set
          encrypted = true in root_block_device instead.
    references:
      - https://github.com/stanford-mast/INFaaS/issues/8
    examples:
      - log: |
          Error: creating EC2 AMI (base): InvalidRequest: You do not have permission to access the storage of this ami status code: 400, request id: 5b0e7c1d
  - id: default-key
    match:
      message: encrypted with the AWS Managed (CMK|key) can.t be shared
    confidence: confirmed
    title: What is encrypted with the AWS-managed key cannot be shared
    explanation: That key's policy cannot admit another account.
    fixes:
      - description: >-
          Copy it with kms_key_id set to a key of your own that the other account may use, and share the copy.
    references:
      - https://github.com/hashicorp/packer/issues/7410
    examples:
      - log: |
          Error: creating AMI Launch Permission: InvalidParameter: Snapshots encrypted with the AWS Managed CMK can't be shared. status code: 400, request id: 5b0e7c1d
  - id: owner
    match:
      message: AWS Account \(\d+\) owns EBS Snapshot
    confidence: confirmed
    title: '`account_id` is the account that already owns the snapshot'
    explanation: A permission is only for other accounts.
    fixes:
      - description: Give the other account's ID, or leave the owner out of the list.
    references:
      - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/snapshot_create_volume_permission
    examples:
      - log: |
          Error: AWS Account (111122223333) owns EBS Snapshot (snap-0a1b2c3d)
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ami_copy
