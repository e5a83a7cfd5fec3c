# Settings that aws moved or gave another form. docs/upgrades.md describes the keys.
format: 1
rewrites:
  aws_{instance,spot_instance_request}.cpu_core_count:
    to: cpu_options.core_count
    examples:
      - before: |
          cpu_core_count       = 2 # licensed by the core
          cpu_threads_per_core = 1
        after: |
          cpu_options {
            core_count       = 2 # licensed by the core
            threads_per_core = 1
          }
  aws_{instance,spot_instance_request}.cpu_threads_per_core: {to: cpu_options.threads_per_core}
  aws_msk_cluster.broker_node_group_info.ebs_volume_size: {to: storage_info.ebs_storage_info.volume_size}
  aws_elasticache_replication_group.cluster_mode: {to: .}
  aws_elasticache_replication_group.cluster_mode.num_node_groups: {to: ../num_node_groups}
  aws_elasticache_replication_group.cluster_mode.replicas_per_node_group: {to: ../replicas_per_node_group}

  aws_autoscaling_group.tags:
    write: |
      dynamic "tag" {
        for_each = old
        content {
          key                 = tag.value["key"]
          value               = tag.value["value"]
          propagate_at_launch = tag.value["propagate_at_launch"]
        }
      }
    read: here.tag
    # A map of tags, as other resources take, was never valid here.
    unless: {old: '\{.*'}
    examples:
      - before: tags = [{ key = "team", value = "web", propagate_at_launch = true }]
        after: |
          dynamic "tag" {
            for_each = [{ key = "team", value = "web", propagate_at_launch = true }]
            content {
              key                 = tag.value["key"]
              value               = tag.value["value"]
              propagate_at_launch = tag.value["propagate_at_launch"]
            }
          }

  aws_batch_job_queue.compute_environments:
    write: |
      dynamic "compute_environment_order" {
        for_each = old
        content {
          order               = compute_environment_order.key
          compute_environment = compute_environment_order.value
        }
      }
    examples:
      - before: compute_environments = ["arn:aws:batch:eu-west-1:111122223333:compute-environment/spot"]
        after: |
          dynamic "compute_environment_order" {
            for_each = ["arn:aws:batch:eu-west-1:111122223333:compute-environment/spot"]
            content {
              order               = compute_environment_order.key
              compute_environment = compute_environment_order.value
            }
          }

  aws_budgets_budget.cost_filters:
    write: |
      dynamic "cost_filter" {
        for_each = old
        content {
          name   = cost_filter.key
          values = [cost_filter.value]
        }
      }
    examples:
      - before: cost_filters = { Service = "Amazon Redshift" }
        after: |
          dynamic "cost_filter" {
            for_each = { Service = "Amazon Redshift" }
            content {
              name   = cost_filter.key
              values = [cost_filter.value]
            }
          }

  aws_ce_anomaly_subscription.threshold:
    write: |
      threshold_expression {
        dimension {
          key           = "ANOMALY_TOTAL_IMPACT_ABSOLUTE"
          match_options = ["GREATER_THAN_OR_EQUAL"]
          values        = [old]
        }
      }
    examples:
      - before: threshold = 100
        after: |
          threshold_expression {
            dimension {
              key           = "ANOMALY_TOTAL_IMPACT_ABSOLUTE"
              match_options = ["GREATER_THAN_OR_EQUAL"]
              values        = [100]
            }
          }

  aws_eip.vpc:
    to: domain
    values: {'true': '"vpc"', 'false': 'null'}
    read: here.domain == "vpc"

  aws_eks_addon.resolve_conflicts:
    write: |
      resolve_conflicts_on_create = old == "PRESERVE" ? "NONE" : old
      resolve_conflicts_on_update = old
    read: here.resolve_conflicts_on_update
    examples:
      - before: resolve_conflicts = "PRESERVE"
        after: |
          resolve_conflicts_on_create = "NONE"
          resolve_conflicts_on_update = "PRESERVE"

  aws_flow_log.log_group_name:
    - when: {old: '(?P<group>(data\.)?aws_cloudwatch_log_group\.[^?]+)\.(name|id)'}
      to: log_destination
      value: <group>.arn
      examples:
        - before: |
            resource "aws_cloudwatch_log_group" "flow" {}
            resource "aws_flow_log" "vpc" {
              log_group_name = aws_cloudwatch_log_group.flow.name
            }
          after: |
            resource "aws_cloudwatch_log_group" "flow" {}
            resource "aws_flow_log" "vpc" {
              log_destination = aws_cloudwatch_log_group.flow.arn
            }
    - use: [log_destination]

  aws_{route,route_table.route}.instance_id:
    - {when: {old: '""|null'}, remove: true}
    - when: {old: '(?P<instance>aws_instance\.[^?]+)\.id'}
      since: 5.0.0
      to: network_interface_id
      value: <instance>.primary_network_interface_id
      examples:
        - before: |
            resource "aws_instance" "nat" {}
            resource "aws_route" "out" {
              instance_id = aws_instance.nat.id
            }
          after: |
            resource "aws_instance" "nat" {}
            resource "aws_route" "out" {
              network_interface_id = aws_instance.nat.primary_network_interface_id
            }
    - use: [network_interface_id]
      since: 5.0.0
      note: A route to an instance names its `primary_network_interface_id`, as `network_interface_id`.

  aws_ssm_association.instance_id:
    write: |
      targets {
        key    = "InstanceIds"
        values = [old]
      }
    examples:
      - before: instance_id = "i-0a1b"
        after: |
          targets {
            key    = "InstanceIds"
            values = ["i-0a1b"]
          }

  aws_kinesis_firehose_delivery_stream.s3_configuration:
    - when: {destination: '"elasticsearch"'}
      to: elasticsearch_configuration.s3_configuration
      inside: &buffering
        buffer_size: {to: buffering_size}
        buffer_interval: {to: buffering_interval}
      examples:
        - before: |
            destination = "elasticsearch"

            s3_configuration {
              role_arn    = "arn:aws:iam::111122223333:role/logs"
              bucket_arn  = "arn:aws:s3:::logs"
              buffer_size = 10
            }

            elasticsearch_configuration {
              index_name = "logs"
            }
          after: |
            destination = "elasticsearch"

            elasticsearch_configuration {
              index_name = "logs"

              s3_configuration {
                role_arn       = "arn:aws:iam::111122223333:role/logs"
                bucket_arn     = "arn:aws:s3:::logs"
                buffering_size = 10
              }
            }
    - {when: {destination: '"opensearch"'}, to: opensearch_configuration.s3_configuration, inside: *buffering}
    - {when: {destination: '"redshift"'}, to: redshift_configuration.s3_configuration, inside: *buffering}
    - {when: {destination: '"splunk"'}, to: splunk_configuration.s3_configuration, inside: *buffering}
    - {when: {destination: '"http_endpoint"'}, to: http_endpoint_configuration.s3_configuration, inside: *buffering}
    - use: [extended_s3_configuration]
      note: For the destination "s3", write "extended_s3" and make sure that the plan does not replace the stream. For
        any other, the block moves into that destination's own.
  aws_kinesis_firehose_delivery_stream.{extended_s3,redshift}_configuration.s3_backup_configuration.buffer_size:
    {to: buffering_size}
  aws_kinesis_firehose_delivery_stream.{extended_s3,redshift}_configuration.s3_backup_configuration.buffer_interval:
    {to: buffering_interval}

  aws_wafv2_web_acl.rule.statement.{managed_rule_group,rule_group_reference}_statement.excluded_rule:
    to: rule_action_override
    inside:
      action_to_use:
        add: |
          action_to_use {
            count {}
          }
    examples:
      - before: |
          rule {
            statement {
              managed_rule_group_statement {
                excluded_rule {
                  name = "NoUserAgent_HEADER"
                }
              }
            }
          }
        after: |
          rule {
            statement {
              managed_rule_group_statement {
                rule_action_override {
                  name = "NoUserAgent_HEADER"

                  action_to_use {
                    count {}
                  }
                }
              }
            }
          }

  data.aws_iam_policy_document.source_json:
    since: 5.0.0
    note: The provider rejects any value for it.
    to: source_policy_documents
    value: compact([old])
    examples:
      - before: source_json = "{}"
        after: source_policy_documents = compact(["{}"])
  data.aws_iam_policy_document.override_json:
    since: 5.0.0
    note: The provider rejects any value for it.
    to: override_policy_documents
    value: compact([old])
    examples:
      - before: override_json = "{}"
        after: override_policy_documents = compact(["{}"])

  data.aws_subnet_ids:
    to: aws_subnets
    note: >-
      Select the VPC with a `filter` block named `vpc-id`. Its `ids` is a list, so `for_each` needs `toset()`, and its
      `id` is the region, not the VPC's ID.
    inside:
      vpc_id:
        write: |
          filter {
            name   = "vpc-id"
            values = [old]
          }
      ids: {read: toset(here.ids)}
    examples:
      - before: |
          data "aws_subnet_ids" "apps" {
            vpc_id = "vpc-0a1b"
          }

          data "aws_subnet" "apps" {
            for_each = data.aws_subnet_ids.apps.ids
          }
        after: |
          data "aws_subnets" "apps" {
            filter {
              name   = "vpc-id"
              values = ["vpc-0a1b"]
            }
          }

          data "aws_subnet" "apps" {
            for_each = toset(data.aws_subnets.apps.ids)
          }

  provider.assume_role.duration_seconds:
    to: duration
    value: '"${old}s"'
    examples:
      - before: assume_role { duration_seconds = 900 }
        after: assume_role { duration = "900s" }
