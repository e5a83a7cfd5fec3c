format: 1
title: OpenTofu's encryption block is not usable
match:
  message: There is no (?P<what>key_provider|method) "(?P<type>\w+)" "(?P<name>[\w-]+)" block declared in the encryption
causes:
  - id: undeclared
    when:
      message: There is no (key_provider|method) "(\w+)" "([\w-]+)" block declared in the encryption
    confidence: confirmed
    title: The encryption block has no `{what} "{type}" "{name}"`
    explanation: The name is misspelt, or that part is meant to come from TF_ENCRYPTION, which this run lacks.
    fixes:
      - description: >-
          Correct the reference or export TF_ENCRYPTION. Do not rename a key provider that has already encrypted
          a state.
    examples:
      - log: |
          Error: Reference to undeclared key provider

          There is no key_provider "pbkdf2" "main" block declared in the encryption block.
  - id: enforced
    match:
      message: Unable to use unencrypted method since the enforced flag
    confidence: confirmed
    title: '`enforced = true` forbids the unencrypted method that is also configured'
    explanation: That method is needed only while a plain state is being converted.
    fixes:
      - description: >-
          Leave `enforced` off for the apply that encrypts the state. Then remove the fallback and turn it on.
    examples:
      - log: |
          Error: Unencrypted method is forbidden

          Unable to use unencrypted method since the enforced flag is set.
  - id: key-length
    match:
      message: AES-GCM requires the key length to be one of
    confidence: confirmed
    title: The key provider makes a key of a length that AES-GCM does not take
    explanation: It needs 16, 24 or 32 bytes.
    fixes:
      - description: Set `key_length = 32`, or `key_spec = "AES_256"` for AWS KMS.
    examples:
      - log: |
          Error: Encryption method configuration error

          AES-GCM requires the key length to be one of: 16, 24, 32, received 20 bytes in the encryption key
references:
  - https://opentofu.org/docs/language/state/encryption/
