format: 1
title: The S3 backend has replaced an argument
match:
  - message: The parameter "(?P<name>dynamodb_table|endpoint|force_path_style|shared_credentials_file|\w+_endpoint)" is deprecated
  - message: An argument named "(?P<name>role_arn|session_name|external_id|use_lockfile)" is not expected here
    block_type: terraform
  - message: parameters have been deprecated\. Replace them as follows
  - message: deprecated parameters conflict with the parameter "assume_role"
capture:
  - The parameter "(?P<name>dynamodb_table|endpoint|force_path_style|shared_credentials_file|\w+_endpoint)" is deprecated
place:
  block: backend
causes:
  - id: lock-table
    when:
      name: dynamodb_table
    confidence: confirmed
    title: The S3 backend now locks with a file, and dynamodb_table is deprecated
    explanation: >-
      It still works. Runs that use only the table and runs that use only the file do not exclude each other.
    fixes:
      - description: >-
          Add use_lockfile = true and run init -reconfigure. Remove dynamodb_table once every user and pipeline
          has that setting.
    examples:
      - log: |
          Warning: Deprecated Parameter

          The parameter "dynamodb_table" is deprecated. Use parameter "use_lockfile" instead.
  - id: too-old
    when:
      name: use_lockfile
    confidence: likely
    title: This release is too old for use_lockfile
    explanation: The S3 backend has had it since Terraform 1.10 and OpenTofu 1.10.
    fixes:
      - description: Upgrade, or lock with dynamodb_table.
    examples:
      - log: |
          Error: Unsupported argument

            on backend.tf line 5, in terraform:
             5:     use_lockfile = true

          An argument named "use_lockfile" is not expected here.
  - id: moved
    unless:
      name: use_lockfile
    confidence: likely
    title: The S3 backend has replaced {name|its top-level role settings}
    explanation: >-
      Release 1.6 moved role settings into assume_role and endpoints into endpoints, and renamed force_path_style
      to use_path_style. Terraform 1.10 removed the top-level role settings.
    fixes:
      - description: Use the new form, then run init -reconfigure.
        unless:
          name: .*endpoint|force.*|shared.*
        hcl: |
          assume_role = {
            role_arn = "ROLE_ARN"
          }
      - description: Use the replacement that the message names, then run init -reconfigure.
        when:
          name: .*endpoint|force.*|shared.*
    examples:
      - log: |
          Error: Unsupported argument

            on backend.tf line 5, in terraform:
             5:     role_arn = "arn:aws:iam::111122223333:role/state"

          An argument named "role_arn" is not expected here.
      - log: |
          Warning: Deprecated Parameters

          The following parameters have been deprecated. Replace them as follows:
            * role_arn -> assume_role.role_arn
      - log: |
          Error: Conflicting Parameters

          The following deprecated parameters conflict with the parameter "assume_role". Replace them as follows:
            * role_arn -> assume_role.role_arn
references:
  - https://developer.hashicorp.com/terraform/language/backend/s3
