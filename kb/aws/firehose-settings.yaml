format: 1
title: Firehose rejected a delivery stream's settings
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: buffer
    match:
      message: SizeInMBs must be at least 64
    confidence: confirmed
    title: Format conversion and dynamic partitioning need a buffer of 64 MB or more
    explanation: The default is 5.
    fixes:
      - description: Set buffering_size (buffer_size before provider 5) to 64 or more.
    examples:
      - log: |
          Error: creating Kinesis Firehose Delivery Stream (events): InvalidArgumentException: BufferingHints.SizeInMBs must be at least 64 when data format conversion is enabled.
  - id: prefix
    match:
      message: ErrorOutputPrefix (cannot be null or empty|must contain at least one occurrence)
    confidence: confirmed
    title: '`error_output_prefix` is missing or incomplete'
    explanation: It is required once prefix has an expression, and its own expressions must include the error type.
    fixes:
      - description: Set it to something like "errors/!{firehose:error-output-type}/".
    examples:
      - log: |
          Error: creating Kinesis Firehose Delivery Stream (events): InvalidArgumentException: ErrorOutputPrefix cannot be null or empty when Prefix contains expressions
  - id: compression
    match:
      message: compression format must be set to UNCOMPRESSED when data format conversion
    confidence: confirmed
    title: Converted records cannot be compressed again
    explanation: Parquet and ORC compress inside the file.
    fixes:
      - description: Remove compression_format, and set compression on the serializer.
    examples:
      - log: |
          Error: creating Kinesis Firehose Delivery Stream (events): InvalidArgumentException: The S3 destination's compression format must be set to UNCOMPRESSED when data format conversion is enabled.
  - id: partitioning
    match:
      message: S3 Prefix should contain Dynamic Partitioning namespaces
    confidence: confirmed
    title: With dynamic partitioning, `prefix` must use a partition key
    explanation: Otherwise every record would go to one place.
    fixes:
      - description: >-
          Put !{partitionKeyFromQuery:NAME} or !{partitionKeyFromLambda:NAME} in prefix, and set error_output_prefix.
    examples:
      - log: |
          Error: creating Kinesis Firehose Delivery Stream (events): InvalidArgumentException: S3 Prefix should contain Dynamic Partitioning namespaces when Dynamic Partitioning is enabled status code: 400, request id: 5b0e7c1d
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/kinesis_firehose_delivery_stream
