format: 1
title: The Kafka provider cannot use the brokers
causes:
  - id: handshake
    match:
      message: client has run out of available brokers
    confidence: likely
    title: The provider's TLS or SASL settings do not fit the listener, or no broker is reachable
    explanation: >-
      tls_enabled is true by default. EOF means that a broker answered and hung up, as a plaintext listener does to
      TLS and the reverse.
    fixes:
      - description: For a hosted cluster, set tls_enabled = true with the sasl_* arguments.
      - description: For a plaintext port, set tls_enabled = false. Credentials and messages then travel unencrypted.
        safety: destructive
      - description: >-
          Check that bootstrap_servers and the brokers' advertised listeners can be reached from where {tool} runs.
    examples:
      - log: |
          Error: kafka: client has run out of available brokers to talk to: EOF

            with kafka_topic.orders,
            on main.tf line 1, in resource "kafka_topic" "orders":
  - id: replicas
    match:
      message: 'Replication-factor is invalid|Replication factor: \d+ larger than available brokers'
    confidence: likely
    title: replication_factor is higher than the number of live brokers
    explanation: Each replica needs a broker of its own.
    fixes:
      - description: Lower replication_factor, or bring the missing brokers up.
    examples:
      - log: |
          Error: kafka server: Replication-factor is invalid

            with kafka_topic.orders,
            on main.tf line 1, in resource "kafka_topic" "orders":
references:
  - https://registry.terraform.io/providers/Mongey/kafka/latest/docs/guides/troubleshooting
  - https://github.com/Mongey/terraform-provider-kafka/issues/282
  - https://github.com/Mongey/terraform-provider-kafka/issues/321
  - https://github.com/Mongey/terraform-provider-kafka/issues/300
