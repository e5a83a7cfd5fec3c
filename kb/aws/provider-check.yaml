format: 1
title: An argument fails one of the AWS provider's own checks
rank: fallback
capture:
  - '^["`](?P<argument>[a-z_][\w.]*)["`]:? '
  - 'allowed in (?:parameter group )?"(?P<argument>[\w.]+)"'
unless:
  provider: (?!aws(cc)?$).+
  aws.code: .+
causes:
  - id: combination
    match:
      summary:
        any:
          - can.t set both
          - ^No \S+ (can be specified when|may have both)
          - (can ?not|must not) be set (when|for)
          - cannot be both
          - cannot have value .{1,60} when
          - cannot change .{1,60} (if|without|on minor)
          - no other .{1,30} can be declared
          - can contain either
      provider: aws
    confidence: possible
    title: Two arguments of this resource do not go together
    explanation: The provider refuses this itself. A default in a module, or an empty block, counts as set.
    fixes:
      - description: >-
          Remove one of the two that the message names (pass null in a module), or change the type or mode that rules it
          out.
    examples:
      - log: |
          Error: No `container_properties` can be specified when `type` is "multinode"

            with aws_batch_job_definition.main,
            on main.tf line 1, in resource "aws_batch_job_definition" "main":
             1: resource "aws_batch_job_definition" "main" {
  - id: form
    match:
      summary:
        any:
          - ^"[\w.]+":? (\(.{0,300}\) )?(must|cannot|can only|can be|should|length must|isn.t a valid|is not allowed)
          - ^"[\w.]+":? (\(.{0,300}\) )?(is an invalid|contains an invalid)
          - ^"[\w.]+":? (\(.{0,300}\) )?((does not|doesn.t) (look like|contain|comply|match)|region name is malformed)
          - allowed in (parameter group )?"[\w.]+"
          - ^first character of
          - must only include
          - length must be between
      provider: aws
    confidence: possible
    title: '[[`{argument}`: ]]the value breaks the service''s rule on length, characters or form'
    explanation: >-
      The provider checks it before it calls AWS. Built values are the usual fault: an empty variable, a long prefix, an
      ARN for a name, or a random_password with characters that the service forbids.
    fixes:
      - description: >-
          Change the value to fit the rule in the message; replace(), lower(), substr() and override_special help with
          built ones.
      - description: 'If AWS itself accepts this value, the check is out of date: upgrade the provider.'
    examples:
      - log: |
          Error: "user.0.password" must not contain commas

            with aws_mq_broker.main,
            on main.tf line 1, in resource "aws_mq_broker" "main":
             1: resource "aws_mq_broker" "main" {
  - id: one-block
    match:
      summary: ^(Cannot specify more than one|Only one) [\w ]{3,40}( is permitted| can be defined|\.?$)
      provider: aws
    confidence: possible
    title: A block that may appear only once is repeated
    explanation: A dynamic block or a list passed to a module gave more than one.
    fixes:
      - description: >-
          Keep one, and move the others to the block meant for them, such as ebs_block_device for further disks.
    examples:
      - log: |
          Error: Cannot specify more than one root_block_device.

            with aws_spot_fleet_request.main,
            on main.tf line 1, in resource "aws_spot_fleet_request" "main":
             1: resource "aws_spot_fleet_request" "main" {
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/batch_job_definition
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/mq_broker
