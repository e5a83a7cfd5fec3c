format: 1
title: The provider refuses an argument beside another setting
rank: family
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: remove
    match:
      message: (?:^|[:*].|['"`])(?P<argument>[a-z_][\w.]{0,80})['"`]? ((must not be set|may be set only|must be empty) when|is only supported for|is not supported with|cannot be set whilst|conflicts with tier)
      provider: aws
    unless:
      aws.code: .+
    confidence: likely
    title: '`{argument}` does not apply with the type or mode that this resource has'
    explanation: The provider checks this itself. A default in a module counts as set.
    fixes:
      - description: Remove `{argument}` (pass null in a module), or change the other setting that the message names.
    examples:
      - log: |
          Error: shard_count must not be set when stream_mode is ON_DEMAND

            with aws_kinesis_stream.main,
            on main.tf line 1, in resource "aws_kinesis_stream" "main":
             1: resource "aws_kinesis_stream" "main" {
      - log: |
          Error: cooldown is only supported for policy type SimpleScaling

            with aws_autoscaling_policy.main,
            on main.tf line 1, in resource "aws_autoscaling_policy" "main":
             1: resource "aws_autoscaling_policy" "main" {
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/autoscaling_policy
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesis_stream
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/nat_gateway
examples:
  - log: |
      Error: this feature is not supported with the selected engine

        with aws_db_instance.main,
        on main.tf line 1, in resource "aws_db_instance" "main":
         1: resource "aws_db_instance" "main" {
    cause: null
