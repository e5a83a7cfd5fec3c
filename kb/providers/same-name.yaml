format: 1
title: Two resources of one configuration are given the same name
match:
  - {message: 'already ?exists', twin.meant: .+}
  - {message: 'already (in use|taken|owned)|AlreadyOwnedByYou', twin.meant: .+}
  - {message: duplicate, twin.meant: .+}
overrides: ['(?!state/|language/).*']
causes:
  - id: same-name
    when: {twin.meant: .+}
    confidence: confirmed
    title: '`{address}` and `{twin.meant}` both have the `{twin.name}`[[ {twin.result}]]'
    explanation: >-
      Whichever is created second finds the object that the first one made. Do not import that: two resources would
      then manage one object, and undo each other's changes.
    evidence: '{twin.subject} and {twin.other} give the same value.'
    fixes:
      - description: >-
          Give each its own name. Change the value at {twin.at}[[, or the one at {twin.other_at}]], but keep the name
          of the object that exists.
      - description: >-
          If one of them is meant for another account, subscription or region, give it that `provider` alias, or pass
          the alias to its module in `providers`.
      - description: >-
          If one object is enough, remove the block that is not in the state, and refer to the other. Removing one
          that is in the state deletes the object with its data.
        safety: destructive
  - id: just-created
    match:
      - message: already ?exists
        created.by: .+
      - message: already (in use|taken|owned|own it)|AlreadyOwnedByYou
        created.by: .+
    confidence: likely
    title: This run has just created `{created.id}` as `{created.by}`, and `{address}` has the same name
    explanation: 'Do not import it: two resources would then manage one object, and undo each other''s changes.'
    fixes:
      - description: >-
          Give `{address}` its own name, or remove it and refer to `{created.by}`. With count or for_each, put the index
          or key in the name.
      - description: >-
          If it is meant for another account, subscription or region, give it that `provider` alias, or pass the alias
          to its module in `providers`. If it has one, that place holds an older object of this name.
    examples:
      - log: |
          aws_iam_role.mail: Creating...
          aws_iam_role.sms: Creating...
          aws_iam_role.mail: Creation complete after 1s [id=shop-jobs]

          Error: creating IAM Role (shop-jobs): operation error IAM: CreateRole, https response error StatusCode: 409, RequestID: 1, EntityAlreadyExists: Role with name shop-jobs already exists.

            with aws_iam_role.sms,
            on main.tf line 5, in resource "aws_iam_role" "sms":
        says:
          - aws_iam_role.mail
      - log: |
          aws_s3_bucket.mail: Creating...
          aws_s3_bucket.sms: Creating...
          aws_s3_bucket.mail: Creation complete after 1s [id=shop-logs]

          Error: creating S3 Bucket (shop-logs): BucketAlreadyOwnedByYou: Your previous request to create the named bucket succeeded and you already own it.

            with aws_s3_bucket.sms,
            on main.tf line 5, in resource "aws_s3_bucket" "sms":
    near_misses:
      - log: |
          aws_iam_role.mail: Creating...
          aws_iam_role.sms: Creating...
          aws_iam_role.mail: Creation complete after 1s [id=shop]

          Error: creating IAM Role (shop-sms): operation error IAM: CreateRole, https response error StatusCode: 409, RequestID: 1, EntityAlreadyExists: Role with name shop-sms already exists.

            with aws_iam_role.sms,
            on main.tf line 5, in resource "aws_iam_role" "sms":
references: ['https://opentofu.org/docs/language/import/']
examples:
  - log: |
      Error: creating IAM Role (shop-mail): operation error IAM: CreateRole, https response error StatusCode: 409, RequestID: 1, EntityAlreadyExists: Role with name shop-mail already exists.

        with module.sms.aws_iam_role.this,
        on job/main.tf line 2, in resource "aws_iam_role" "this":
         2: resource "aws_iam_role" "this" {
    files:
      main.tf: |
        module "mail" {
          source = "./job"
          job    = "mail"
        }
        module "sms" {
          source = "./job"
          job    = "mail"
        }
      job/main.tf: |
        variable "job" {}
        resource "aws_iam_role" "this" {
          name = "shop-${var.job}"
        }
    cause: same-name
    says: ['`module.mail.aws_iam_role.this` both have the `name` "shop-mail"', 'main.tf:7']
  - log: |
      Error: creating Bucket: the name shop-mail is already in use

        with google_storage_bucket.b,
        on main.tf line 4, in resource "google_storage_bucket" "b":
         4: resource "google_storage_bucket" "b" {
    files:
      main.tf: |
        resource "google_storage_bucket" "a" {
          name = "shop-mail"
        }
        resource "google_storage_bucket" "b" {
          name = "shop-mail"
        }
    cause: same-name
  - files:
      main.tf: |
        resource "aws_sqs_queue" "jobs" {
          for_each = { mail = "jobs", sms = "jobs" }
          name     = each.value
        }
    cause: same-name
    says: ['`aws_sqs_queue.jobs["sms"]` and `aws_sqs_queue.jobs["mail"]`']
  - log: |
      Error: creating IAM Role (jobs): EntityAlreadyExists: Role with name jobs already exists.

        with aws_iam_role.b,
        on main.tf line 5, in resource "aws_iam_role" "b":
         5: resource "aws_iam_role" "b" {
    files:
      main.tf: |
        resource "aws_iam_role" "a" {
          provider = aws.audit
          name     = "jobs"
        }
        resource "aws_iam_role" "b" {
          name = "jobs"
        }
    cause: null
