format: 1
title: The S3 state bucket does not suit the backend settings
overrides:
  - aws/s3-bucket-name-invalid
  - backend/s3-compatible-store
unless:
  message: 'Error refreshing state: \d+ error'
  address: .+
place:
  block: backend
causes:
  - id: not-a-name
    match:
      message:
        - 'Failed to get existing workspaces|Error (loading|refreshing) state(?!: \d+ error)'
        - InvalidBucketName|InvalidARNError|invalid Amazon s3 ARN|Invalid bucket name
    confidence: likely
    title: The backend's `bucket` is not a bare bucket name
    explanation: >-
      It takes no s3:// or gs://, ARN, path or quotes. A variable that the shell or pipeline did not fill in fails
      too.
    fixes:
      - description: Give only the name, and put any path in `key` or `prefix`.
        commands:
          - '{tool} init -reconfigure'
    examples:
      - log: "Error: Failed to get existing workspaces: InvalidBucketName: The specified bucket is not valid.\n\t\
          status code: 400, request id: 7C1A\n"
  - id: customer-key
    match:
      message:
        - any:
            - Failed to get existing workspaces
            - Error (loading|refreshing|saving|acquiring the|locking|inspecting) state
            - Failed to (save|load) state
        - stored using a form of Server Side Encryption
    confidence: likely
    title: The state object is encrypted with a customer key that this run does not supply
    explanation: It was written with `sse_customer_key`, and S3 needs the same key to read it.
    fixes:
      - description: Export that key as AWS_SSE_CUSTOMER_KEY.
    examples:
      - log: "Error: Error refreshing state: InvalidRequest: The object was stored using a form of Server Side Encryption.\
          \ The correct parameters must be provided to retrieve the object.\n\tstatus code: 400, request id: 7C1A\n"
  - id: key-length
    match:
      message: (sse_customer_key|AWS_SSE_CUSTOMER_KEY)"? must be 44 characters
    confidence: confirmed
    title: The backend's customer key is not 32 bytes in base64
    explanation: It is the key itself, not a passphrase or a KMS key.
    fixes:
      - description: Supply the key that encrypted the state. For a new state, make one and keep it safe.
        commands:
          - openssl rand -base64 32
    examples:
      - log: |
          Error: Invalid sse_customer_key value

          sse_customer_key must be 44 characters in length
  - id: object-lock
    match:
      message:
        - any:
            - Failed to get existing workspaces
            - Error (loading|refreshing|saving|acquiring the|locking|inspecting) state
            - Failed to (save|load) state
        - required for Put Object requests with Object Lock
    confidence: likely
    title: The state bucket has Object Lock, and the upload carried no checksum
    explanation: '`skip_s3_checksum = true` leaves it out, and so do some releases.'
    fixes:
      - description: Remove `skip_s3_checksum` and upgrade. Keep any errored.tfstate until it is pushed.
    examples:
      - log: |
          Error: Error acquiring the state lock

          Error message: operation error S3: PutObject, https response error StatusCode: 400, RequestID: 7C1A, api error InvalidRequest: Content-MD5 OR x-amz-checksum- HTTP header is required for Put Object requests with Object Lock parameters
  - id: no-conditional-write
    match:
      message:
        - Error acquiring the state lock
        - 'S3: PutObject.{0,200}NotImplemented'
    confidence: likely
    title: This S3-compatible store does not support the request that writes the lock file
    explanation: >-
      `use_lockfile` needs conditional writes (If-None-Match), and the request also carries a checksum that some
      stores reject. Nobody holds a lock.
    fixes:
      - description: Set `skip_s3_checksum = true`, and upgrade the store.
      - description: >-
          If it has no conditional writes, remove `use_lockfile` and let only one run go at a time. Without the lock,
          two runs at once overwrite each other's state.
        safety: destructive
    examples:
      - log: |
          Error: Error acquiring the state lock

          Error message: operation error S3: PutObject, https response error StatusCode: 501, RequestID: 7C1A, api error NotImplemented: A header you provided implies functionality that is not implemented
references:
  - https://developer.hashicorp.com/terraform/language/backend/s3
