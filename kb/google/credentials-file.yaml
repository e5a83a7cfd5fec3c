format: 1
title: Google credentials cannot be read
unmarked: true
match:
  - message: error getting credentials using (GOOGLE_APPLICATION_CREDENTIALS|well-known file)
  - message:
      any:
        - unable to parse credentials
        - JSON credentials (in \S+ )?are not valid
        - Error parsing credentials '
        - JSON credentials.{0,80}invalid character
  - message: 'error unmarshaling credentials: |missing ''type'' field in credentials|unsupported unidentified file type'
  - message: 'error loading credentials: .{0,60}(invalid character|unexpected end|unknown credential type)'
  - message:
      - private key should be a PEM or plain PKCS1 or PKCS8
      - google
unless:
  message: querying Cloud Storage|storage\.NewClient|local-exec
capture:
  - 'open (?P<path>\S+): '
place:
  block: provider
causes:
  - id: universe
    match:
      message: Universe domain mismatch
    confidence: confirmed
    title: The provider's `universe_domain` differs from that of the credentials
    explanation: Credentials that name none belong to googleapis.com.
    fixes:
      - description: Set `universe_domain` to the value in the credentials, or remove it for ordinary Google Cloud.
    examples:
      - log: |
          Error: Universe domain mismatch: 'example.goog' supplied directly to Terraform with no matching universe domain in credentials.
  - id: id-token
    match:
      message: 'idtoken: unsupported credentials type|idtoken: credential must be service_account'
      kind: diagnostic
    confidence: likely
    title: An ID token cannot be made from these credentials, such as a personal sign-in
    explanation: >-
      google_service_account_id_token needs a service account, either as the credentials or to impersonate.
    fixes:
      - description: >-
          Set `target_service_account` on the data source, and hold roles/iam.serviceAccountTokenCreator on that
          account.
    references:
      - https://github.com/GoogleCloudPlatform/terraform-genai-rag/issues/102
    examples:
      - log: |
          Error: unable to retrieve TokenSource: idtoken: unsupported credentials type
  - id: missing-file
    when:
      message: no such file|cannot find the (file|path)
    confidence: confirmed
    title: The Google credentials file[[ `{path}`]] does not exist
    explanation: >-
      The path is taken literally, relative to where {tool} runs: `~` is not expanded, and a container or remote
      runner does not have your files.
    fixes:
      - description: >-
          Set GOOGLE_APPLICATION_CREDENTIALS to the key's absolute path, or unset it to use your gcloud sign-in.
    examples:
      - log: |
          Error: google: error getting credentials using GOOGLE_APPLICATION_CREDENTIALS environment variable: open ~/keys/ci.json: no such file or directory
  - id: json-as-path
    when:
      message: file name too long|open \{
    confidence: likely
    title: GOOGLE_APPLICATION_CREDENTIALS holds the key itself, but must be a path
    explanation: Only GOOGLE_CREDENTIALS accepts the JSON text. The error may have printed the key into the log.
    fixes:
      - description: Move the JSON to GOOGLE_CREDENTIALS, and rotate the key if the log is shared.
    examples:
      - log: |
          Error: google: error getting credentials using GOOGLE_APPLICATION_CREDENTIALS environment variable: open {"type": "service_account"}: file name too long
  - id: private-key
    when:
      message: should be a PEM
    confidence: likely
    title: The `private_key` in the service account JSON is damaged
    explanation: >-
      Its `\n` escapes are easily doubled or lost when the JSON passes through a shell or a CI variable.
    fixes:
      - description: Store the downloaded key file again unchanged, as one line of JSON.
        commands:
          - jq -c . key.json
    examples:
      - log: |
          Error: Get "https://compute.googleapis.com/compute/v1/projects/shop-prod": private key should be a PEM or plain PKCS1 or PKCS8; parse error: asn1: syntax error: sequence truncated
  - id: not-json
    unless:
      message: file name too long|open \{|should be a PEM
    confidence: likely
    title: The Google credentials are neither a key's JSON nor the path of an existing key file
    explanation: >-
      A path that does not exist is parsed as JSON, so a wrong path gives this error too. So does a key that is
      empty, base64-encoded, stripped of its quotes, or an OAuth client file.
    fixes:
      - description: >-
          Check `credentials`, GOOGLE_CREDENTIALS and GOOGLE_APPLICATION_CREDENTIALS. Give an absolute path or
          the whole JSON; an access token belongs in GOOGLE_OAUTH_ACCESS_TOKEN.
    examples:
      - log: |
          Error: unable to parse credentials from 'keys/ci.json': invalid character 'k' looking for beginning of value
      - log: |
          Error: JSON credentials are not valid: invalid character 'e' looking for beginning of value
      - log: |
          Error: error unmarshaling credentials: unexpected end of JSON input
      - log: |
          Error: error loading credentials: unexpected end of JSON input
references:
  - https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/provider_reference
