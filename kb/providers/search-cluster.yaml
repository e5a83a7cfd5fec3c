format: 1
title: The provider cannot use the Elasticsearch or OpenSearch cluster
causes:
  - id: health-check
    match:
      message: no Elasticsearch node available|HEAD healthcheck failed|ElasticSearch version is older than
    confidence: likely
    title: The provider's health check cannot reach or sign in to the cluster
    explanation: >-
      The check hides the real error. A domain in a VPC is unreachable from outside it, and sniffing finds node
      addresses that are private.
    fixes:
      - description: >-
          Set healthcheck = false and sniff = false to see the real error, and run from a network that reaches `url`.
      - description: With a user name and password on AWS, set sign_aws_requests = false.
    examples:
      - log: |
          Error: HEAD healthcheck failed: This is usually due to network or permission issues.

            with opensearch_role.reader,
            on main.tf line 1, in resource "opensearch_role" "reader":
  - id: distribution
    match:
      message: server is not (a supported distribution of )?Elasticsearch
    confidence: likely
    title: The elasticstack provider does not work with OpenSearch or the OSS build
    explanation: >-
      Its client checks the product first. A proxy that drops the X-Elastic-Product header fails the check too.
    fixes:
      - description: For OpenSearch or Amazon's service, use the opensearch-project/opensearch provider.
    examples:
      - log: |
          Error: the client noticed that the server is not a supported distribution of Elasticsearch

            with elasticstack_elasticsearch_index.logs,
            on main.tf line 1, in resource "elasticstack_elasticsearch_index" "logs":
references:
  - https://registry.terraform.io/providers/opensearch-project/opensearch/latest/docs
  - https://github.com/phillbaker/terraform-provider-elasticsearch/issues/213
  - https://github.com/opensearch-project/terraform-provider-opensearch/issues/132
  - https://github.com/elastic/terraform-provider-elasticstack/issues/280
