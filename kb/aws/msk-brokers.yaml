format: 1
title: MSK rejected a cluster or its configuration
match:
  message:
    - MSK
    - parameter value contains one or more characters that are not valid
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: failed
    match:
      message: bootstrap broker nodes for a cluster in FAILED state
    confidence: likely
    title: The cluster failed to start, and now cannot be refreshed
    explanation: This error only follows from that; `aws kafka describe-cluster` gives the reason under StateInfo.
    fixes:
      - description: >-
          Mend that reason. If the failed cluster holds no data that you need, delete it in AWS and run again.
        safety: destructive
    examples:
      - log: |
          Error: reading MSK Cluster (events) bootstrap brokers: BadRequestException: You can't get bootstrap broker nodes for a cluster in FAILED state.
  - id: express
    match:
      message: not supported for clusters with \W?Express instance
    confidence: likely
    title: Express brokers do not take this setting
    explanation: They manage their own storage, and a broker_logs block can be refused even with every destination off.
    fixes:
      - description: >-
          Leave out the block that the message names (logging_info or storage_info), or upgrade the module that always
          writes it.
    examples:
      - log: |
          Error: creating MSK Cluster (events): BadRequestException: Broker logs are not supported for clusters with Express instance types
  - id: msk-brokers
    match:
      message:
        any:
          - number of broker nodes must be a multiple of
          - Specify either two or three client subnets
          - must be equal to the number of client subnets
    confidence: likely
    title: The broker count does not fit the subnets
    explanation: MSK takes two or three subnets in different zones, with equally many brokers in each.
    fixes:
      - description: >-
          Give client_subnets two or three subnets, one for each zone, and make number_of_broker_nodes a multiple of
          that.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/9658
    examples:
      - log: |
          Error: creating MSK Cluster (events): BadRequestException: The target number of broker nodes must be a multiple of the number of Availability Zones in the Client subnets parameter
      - log: |
          Error: error creating MSK cluster: BadRequestException: The number of Availability Zones in the BrokerAZDistribution parameter must be equal to the number of client subnets.
  - id: name
    when:
      message:
        - MSK
        - parameter value contains one or more characters that are not valid
    confidence: likely
    title: The MSK name has a character that is not allowed
    explanation: >-
      Cluster and configuration names take only letters, digits and hyphens; an underscore is the usual fault.
    fixes:
      - description: Correct cluster_name, or the configuration's name.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/8793
    examples:
      - log: |
          Error: error creating MSK cluster: BadRequestException: The parameter value contains one or more characters that are not valid.
  - id: configuration
    match:
      message: MSK Configuration.{0,250}(resource with this name already exists|Configuration is in use by one or more clusters)
    confidence: likely
    title: The MSK configuration is being replaced under the same name, while the cluster still uses it
    explanation: A change of kafka_versions forces a new configuration, and names must be unique.
    fixes:
      - description: >-
          Put the Kafka version in the configuration's `name` and set create_before_destroy, or leave kafka_versions
          out. If one is only left over from an earlier run, import it by ARN.
    references:
      - https://github.com/angelabad/terraform-aws-msk-cluster/issues/22
    examples:
      - log: |
          Error: creating MSK Configuration: ConflictException: A resource with this name already exists.
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/msk_cluster
  - https://github.com/cloudposse/terraform-aws-msk-apache-kafka-cluster/issues/132
  - https://github.com/angelabad/terraform-aws-msk-cluster/issues/28
