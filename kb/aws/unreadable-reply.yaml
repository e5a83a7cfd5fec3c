format: 1
title: The AWS SDK could not read the reply
rank: family
match:
  message: 'operation error .{0,300}deserialization failed|SerializationError: failed to (unmarshal|decode)'
unless:
  provider: (?!aws(cc)?$).+
causes:
  - id: endpoint
    confidence: possible
    title: The reply was not in the form that this provider release expects
    explanation: >-
      A proxy's page, an emulator or a wrong custom endpoint answered; or AWS returned a field that this release
      misreads.
    fixes:
      - description: >-
          Check `endpoints`, AWS_ENDPOINT_URL and proxy settings, and upgrade any emulator. Against real AWS, upgrade
          the provider or pin the last release that worked.
    references:
      - https://github.com/localstack/localstack/issues/9952
    examples:
      - log: |
          Error: reading SQS Queue (jobs): operation error SQS: GetQueueAttributes, https response error StatusCode: 200, RequestID: , deserialization failed, failed to decode response body, expected String to be of type string, got json.Number instead
      - log: |
          Error: creating S3 Bucket (assets): SerializationError: failed to unmarshal error message
                  status code: 400, request id: , host id:
references:
  - https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/custom-service-endpoints
