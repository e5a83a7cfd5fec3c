format: 1
title: A value is too large to pass to the provider
match:
  message: 'grpc: (received|trying to send) message larger than max'
causes:
  - id: large-value
    confidence: likely
    title: One resource holds more data than fits in a message to its provider
    explanation: The limit is 4 MB in older providers. Embedding a file with `file()` or `filebase64()` is the usual way to pass it.
    fixes:
      - description: Pass the file's path or URL instead of its content, split the resource, or upgrade the provider.
    references:
      - https://github.com/hashicorp/terraform/issues/21709
    examples:
      - log: 'Error: rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5242880 vs. 4194304)'
references:
  - https://github.com/grpc/grpc-go/blob/master/rpc_util.go
