format: 1
title: An object of that name already exists in AWS
rank: family
match:
  - aws.code: '[\w.]*(AlreadyExists?|Duplicate|AlreadyOwned|AlreadyTaken|NameExists|ResourceExists)[\w.]*'
  - aws.code: '[\w.]+'
    message:
      any:
        - already exists?\b
        - is already in use on this cluster
        - already been (used|taken)
        - Config exists for this
        - 'ConflictException:.Duplicate '
        - Only one resolver is allowed per field
        - There is already an? .{1,40} (named|exist)
        - create already existing
        - same parent already has this name
        - Creation of service was not idempotent
        - already submitted with different configuration
  - provider: aws
    message: already exists?\b
  - message: EntityAlreadyExists|ResourceAlreadyExistsException|ELBv2 (Target Group|Load Balancer) \(\S+\) already exists
unless:
  summary: provisioner
  aws.code: DuplicateTagKeys\w*|DuplicateDocumentContent
  provider: (?!aws(cc)?$).+
capture:
  - (?:IAM (?:Role|User|Group|Instance Profile)|Log Group|DynamoDB Table) \((?P<import_id>[^() ]+)\)
  - (?:Lambda Function|ECR Repository|(?:Subnet|Parameter|Option) Group|DB Instance) \((?P<import_id>[^() ]+)\)
  - (?:RDS Cluster|EKS Cluster|Key Pair|KMS Alias|Auto Scaling Group|SSM Parameter) \((?P<import_id>[^() ]+)\)
  - (?:Replication Group|CodeBuild Project|EKS Add-On|EKS Node Group|EKS Access Entry) \((?P<import_id>[^() ]+)\)
  - (?:Glue Job|Backup Vault|Athena WorkGroup|CloudFormation Stack) \((?P<import_id>[^() ]+)\)
  - (?:(?:Role|User|Group) with name|Instance Profile|Table already exists:) '?(?!already)(?P<import_id>[\w/+=@.-]*\w)
  - (?:Function already exist:|Cluster already exists with name:|The keypair) '?(?!already)(?P<import_id>[\w/+=@.-]*\w)
  - (?:The repository with name|log group) '?(?!already|failed:)(?P<import_id>[\w/+=@.-]*\w)
  - Provider with url https://(?P<issuer>\S+) already
causes:
  - id: oidc-provider
    when:
      message: Provider with url \S+ already exists
    confidence: confirmed
    title: This account already has an OIDC provider for {issuer|that URL}
    explanation: An account can hold one per URL, so every stack that uses the issuer must share it.
    fixes:
      - description: >-
          Look the existing one up instead of creating it, or import it by ARN if this configuration should own it.
        hcl: |
          data "aws_iam_openid_connect_provider" "this" {
            url = "https://{issuer}"
          }
      - description: In a module, turn off the input that creates it, such as create_oidc_provider.
    references:
      - https://github.com/unfunco/terraform-aws-oidc-github/pull/4
    examples:
      - log: |
          Error: creating IAM OIDC Provider: operation error IAM: CreateOpenIDConnectProvider, https response error StatusCode: 409, RequestID: 8917cd1e-2a98-4332-8ce6-bc9a7deb6ed7, EntityAlreadyExists: Provider with url https://token.actions.githubusercontent.com already exists.
  - id: log-group
    when:
      message: log group already exists
    confidence: likely
    title: The log group[[ `{import_id}`]] already exists but is not in the state
    explanation: >-
      Lambda, EKS, RDS and flow logs create their log group themselves when they first write, and can recreate it just
      after a destroy.
    fixes:
      - description: Import it, by block (Terraform 1.5+) or command.
        hcl: |
          import {
            to = {address|ADDRESS}
            id = "{existing.id|NAME}"
          }
        commands:
          - '{tool} import {address|ADDRESS} {existing.id|NAME}'
      - description: Make the service depend on the log group, and take logs:CreateLogGroup out of its role.
    examples:
      - log: |
          Error: creating CloudWatch Logs Log Group (/aws/lambda/resize): operation error CloudWatch Logs: CreateLogGroup, https response error StatusCode: 400, RequestID: f15ca0ca-bce5-4a9b-b18f-bc63c45666b5, ResourceAlreadyExistsException: The specified log group already exists

            with aws_cloudwatch_log_group.resize,
            on main.tf line 1, in resource "aws_cloudwatch_log_group" "resize":
             1: resource "aws_cloudwatch_log_group" "resize" {
        says:
          - import aws_cloudwatch_log_group.resize /aws/lambda/resize
      - log: |
          Error: Creating CloudWatch Log Group failed: ResourceAlreadyExistsException: The specified log group already exists: The CloudWatch Log Group '/aws/eks/eg/cluster' already exists
        says: ['`/aws/eks/eg/cluster`']
  - id: access-entry
    when:
      message: access entry resource is already in use|EKS Access Entry
    confidence: likely
    title: The cluster already has an access entry for this principal
    explanation: >-
      EKS adds one itself for the cluster's creator and for managed node roles. Listing the creator in `access_entries`
      beside enable_cluster_creator_admin_permissions also declares it twice.
    fixes:
      - description: Remove the duplicate, or import the existing entry.
        hcl: |
          import {
            to = {address|ADDRESS}
            id = "{existing.id|CLUSTER:PRINCIPAL_ARN}"
          }
        commands:
          - '{tool} import {address|ADDRESS} {existing.id|CLUSTER:PRINCIPAL_ARN}'
    examples:
      - log: |
          Error: creating EKS Access Entry (shop:arn:aws:iam::111122223333:role/admin): operation error EKS: CreateAccessEntry, https response error StatusCode: 409, RequestID: 23d90fcc-52b4-4937-b1db-7aebd53dec76, ResourceInUseException: The specified access entry resource is already in use on this cluster.
  - id: being-deleted
    when:
      message: already exists and is pending delete|(is|currently) being deleted
    confidence: likely
    title: The old {aws.kind|object} of this name is still being deleted
    explanation: The name is free only once it has gone.
    fixes:
      - description: Wait and run again, or use name_prefix so that each one has its own name.
    examples:
      - log: |
          Error: creating Auto Scaling Group (web): AlreadyExists: AutoScalingGroup by this name already exists - A group with the name web already exists and is pending delete
  - id: renamed-onto
    when:
      aws.verb: updat(ing|e)|modifying
      message: EntityAlreadyExists
    confidence: likely
    title: The {aws.kind|object} is being renamed to a name that another one still has
    explanation: >-
      With `count` over a list, removing or reordering an item shifts every later name by one, and the renames collide.
      An import will not help.
    fixes:
      - description: >-
          Put the list back in its order and apply. Then key the resource by name with for_each, with a `moved` block
          from each index to its key, before you change the list.
      - description: If it has no count, choose a name that is free.
    examples:
      - log: |
          Error: Error updating IAM User dana: EntityAlreadyExists: User with name carl already exists.
          	status code: 409, request id: 1f0c
    near_misses:
      - log: |
          Error: creating IAM User (carl): EntityAlreadyExists: User with name carl already exists.
  - id: replacement
    when:
      log: create replacement and then destroy
    unless:
      message: log group already exists|EKS Access Entry
    confidence: likely
    title: The {aws.kind|object}[[ `{aws.name}`]] is probably being replaced under the same name, new one first
    explanation: >-
      This plan has a replacement with create_before_destroy, which a resource also inherits from those that depend on
      it. The old object then still holds the name.
    fixes:
      - description: >-
          If the plan marks this resource +/-, use name_prefix, or a name that changes along with what forces the
          replacement. Do not import it: it is in the state.
      - description: If the plan only creates it, it exists outside this state. Import it, or choose another name.
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1314
    examples:
      - log: |
          Resource actions are indicated with the following symbols:
          +/- create replacement and then destroy

          Error: creating EKS Node Group (shop:main): ResourceInUseException: NodeGroup already exists with name main and cluster name shop
    near_misses:
      - log: |
          Resource actions are indicated with the following symbols:
          -/+ destroy and then create replacement

          Error: creating EKS Node Group (shop:main): ResourceInUseException: NodeGroup already exists with name main and cluster name shop
  - id: unmanaged
    unless:
      message: log group already exists|EKS Access Entry
    confidence: likely
    title: The {aws.kind|object}[[ `{aws.name}`]] already exists in AWS but is not in this state
    explanation: >-
      It was made by hand, by another stack or workspace, or by a run whose state was lost. Two instances that share one
      name, or create_before_destroy with a fixed name, collide in the same way.
    fixes:
      - description: >-
          If this configuration should own it, import it, by block (Terraform 1.5+) or command. Check first that you are
          using the right state.
        hcl: |
          import {
            to = {address|ADDRESS}
            id = "{existing.id|ID}"
          }
        commands:
          - '{tool} import {address|ADDRESS} {existing.id|ID}'
      - description: Otherwise give yours a unique name, or `name_prefix` where the resource has it.
    examples:
      - log: |
          Error: creating IAM Role (orders-task): operation error IAM: CreateRole, https response error StatusCode: 409, RequestID: a9389639-74de-4434-bfe2-7f297e43fd70, EntityAlreadyExists: Role with name orders-task already exists.

            with aws_iam_role.task,
            on main.tf line 1, in resource "aws_iam_role" "task":
             1: resource "aws_iam_role" "task" {
        says:
          - import aws_iam_role.task orders-task
      - log: |
          Error: creating IAM Policy (read-logs): EntityAlreadyExists: A policy called read-logs already exists. Duplicate names are not allowed.
                  status code: 409, request id: 02f53624-5a1f-4ddb-a76a-9a4a5490ded7
        says:
          - PolicyName==
      - log: |
          Error: Error creating Security Group: InvalidGroup.Duplicate: The security group 'web' already exists for VPC 'vpc-0a1b2c3d'
                  status code: 400, request id: e7770b94-1b91-424b-a5a0-fa4731f4a70c
      - log: |
          Error: creating Glue Job (etl): IdempotentParameterMismatchException: Job already submitted with different configuration.
      - log: |
          Error: creating RDS Cluster: DBClusterAlreadyExistsFault
      - log: |
          Error: operation error CloudFront: CreateOriginAccessControl, https response error StatusCode: 409, OriginAccessControlAlreadyExists: An origin access control with the same name already exists.
    near_misses:
      - log: |
          Error: creating ECS Cluster (shop): InvalidParameterException: The cluster already exists and is currently being deleted.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_role
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_policy
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/cloudwatch_log_group
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/iam_openid_connect_provider
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/eks_access_entry
