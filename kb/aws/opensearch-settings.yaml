format: 1
title: OpenSearch rejected a domain's settings
match:
  - message: You must specify exactly (one|two|three) subnets?
  - message: Unrecognized advanced option '([^']+)'
  - message: At least one field is expected inside (\w+)
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: new-role
    match:
      message: 'ValidationException: (Authentication error|Unauthorized Operation: [\w ]+ must be authorised to describe)'
      resource_type: aws_(elasticsearch|opensearch)_domain
    confidence: likely
    title: The service-linked role for VPC domains is probably not usable yet
    explanation: The first domain in an account can fail once while that role spreads.
    fixes:
      - description: Run again. To prevent it, create the aws_iam_service_linked_role first and depend on it.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/7725
    examples:
      - log: |
          Error: ValidationException: Authentication error
                  status code: 400, request id: dcfb88b5-bcf3-4dd2-89b5-704080406565

            with aws_elasticsearch_domain.logs,
            on main.tf line 1, in resource "aws_elasticsearch_domain" "logs":
             1: resource "aws_elasticsearch_domain" "logs" {
  - id: deleting
    match:
      message: Domain is (still )?being deleted
    confidence: confirmed
    title: A domain of this name is still being deleted
    explanation: The name stays taken for some time after the deletion starts.
    fixes:
      - description: Wait until it is gone and run again, or choose another domain_name.
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: Domain is still being deleted
                  status code: 400, request id: 69eb39d7-bc0c-435f-b156-42ce39a99e94
  - id: subnets
    when:
      message: You must specify exactly (?P<count>one|two|three) subnets?
    confidence: confirmed
    title: The domain needs exactly {count} in `subnet_ids`
    explanation: It takes one subnet for each zone, and uses one zone unless zone awareness is on.
    fixes:
      - description: >-
          Cut the list with slice(), or set zone_awareness_enabled = true and availability_zone_count to the number of
          subnets.
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: You must specify exactly one subnet.
  - id: nodes
    match:
      message: must choose (an even number of|a minimum of \w+) data nodes
    confidence: confirmed
    title: '`instance_count` does not fit the number of zones'
    explanation: Zone awareness spreads data nodes evenly; some modules turn it on by default.
    fixes:
      - description: Use a multiple of the zone count, or set zone_awareness_enabled = false.
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: You must choose an even number of data nodes for a two Availability Zone deployment
  - id: ebs
    match:
      message: EBS storage must be selected for
    confidence: confirmed
    title: This instance type has no disks of its own
    explanation: It needs an EBS volume.
    fixes:
      - description: Add ebs_options with ebs_enabled = true and a volume_size of 10 or more.
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: EBS storage must be selected for t3.small.search
  - id: security
    match:
      message: You must (enable|configure) .{3,60} to use advanced security
    confidence: confirmed
    title: Fine-grained access control needs all three kinds of encryption
    explanation: It cannot be turned on without them.
    fixes:
      - description: Enable encrypt_at_rest, node_to_node_encryption and domain_endpoint_options.enforce_https.
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: You must enable node-to-node encryption to use advanced security options.
  - id: open
    match:
      message: Enable fine-grained access control or apply a restrictive access policy
    confidence: confirmed
    title: A public domain may not have an open access policy
    explanation: Its policy allows any principal with no condition.
    fixes:
      - description: >-
          Name principals or an aws:SourceIp condition in access_policies, enable advanced_security_options, or put the
          domain in a VPC.
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: Enable fine-grained access control or apply a restrictive access policy to your domain
  - id: policy
    match:
      message: 'InvalidTypeException: Error setting policy'
    confidence: likely
    title: The domain's access policy names a principal or condition that it cannot use
    explanation: A role in it is missing or seconds old, or a domain in a VPC has an IP condition.
    fixes:
      - description: Check each principal and run again; in a VPC, use security groups instead of aws:SourceIp.
    examples:
      - log: |
          Error: creating Elasticsearch domain: InvalidTypeException: Error setting policy: [{"Version":"2012-10-17"}]
  - id: instance-type
    match:
      message: '\.search'' at ''elasticsearchClusterConfig|\.elasticsearch'' at ''clusterConfig|Invalid instance type: \S+search'
    confidence: likely
    title: The instance type's suffix or generation does not suit this domain
    explanation: >-
      aws_opensearch_domain takes types ending in .search, and aws_elasticsearch_domain in .elasticsearch. Newer types
      also need a newer engine.
    fixes:
      - description: Use the resource's own suffix, and a type that the engine version and region offer.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/27684
    examples:
      - log: |
          Error: creating Elasticsearch Domain (logs): ValidationException: 1 validation error detected: Value 'm6g.large.search' at 'elasticsearchClusterConfig.instanceType' failed to satisfy constraint: Member must satisfy enum value set: [m6g.large.elasticsearch]
  - id: auto-tune
    match:
      message: Auto-?tune is not supported in t2/t3
    confidence: confirmed
    title: T2 and T3 instances have no Auto-Tune
    explanation: >-
      Modules often enable it by default, and a maintenance_schedule can be refused even with desired_state =
      "DISABLED".
    fixes:
      - description: >-
          Leave auto_tune_options out, or keep only desired_state = "DISABLED" in it; or use another instance family.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/30205
    examples:
      - log: |
          Error: creating OpenSearch Domain (logs): ValidationException: Autotune is not supported in t2/t3 instance types. Disable autotune or change your instance type.
  - id: at-rest
    match:
      message: Encryption at rest is not supported (with|for)
    confidence: confirmed
    title: This instance type or version cannot encrypt at rest
    explanation: T2 and M3 instances lack it.
    fixes:
      - description: Use t3.small or larger.
      - description: >-
          Or disable encrypt_at_rest. The data is then stored unencrypted, and an existing domain is replaced and
          emptied.
        safety: destructive
    examples:
      - log: |
          Error: creating Elasticsearch domain: ValidationException: Encryption at rest is not supported with t2.small.elasticsearch
  - id: option
    when:
      message: Unrecognized advanced option '(?P<option>[^']+)'
    confidence: confirmed
    title: This engine version has no advanced option `{option}`
    explanation: The options differ between versions.
    fixes:
      - description: Remove it from advanced_options.
    examples:
      - log: |
          Error: updating OpenSearch Domain (logs): ValidationException: Unrecognized advanced option 'override_main_response_version' passed in advancedOptions.
  - id: empty-block
    when:
      message: At least one field is expected inside (?P<block>\w+)
    confidence: confirmed
    title: The `{block}` block is empty
    explanation: All of its arguments are unset or null.
    fixes:
      - description: Give it a value, or leave the block out with a dynamic block.
    examples:
      - log: |
          Error: At least one field is expected inside ebs_options

            with aws_opensearch_domain.this,
            on main.tf line 1, in resource "aws_opensearch_domain" "this":
             1: resource "aws_opensearch_domain" "this" {
  - id: collection-policy
    match:
      message: No matching security policy of encryption type found
    confidence: confirmed
    title: No encryption policy covers the collection yet
    explanation: It must exist first, and nothing in the collection refers to it.
    fixes:
      - description: >-
          Create an aws_opensearchserverless_security_policy of type "encryption" for collection/NAME, and add
          depends_on for it.
    examples:
      - log: |
          Error: creating OpenSearch Serverless Collection (docs): ValidationException: No matching security policy of encryption type found for collection name: docs. Please create security policy of encryption type for this collection. status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/opensearch_domain
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/elasticsearch_domain
  - https://github.com/hashicorp/terraform-provider-aws/pull/3375
