format: 1
title: The state is encrypted and cannot be decrypted
unmarked: true
match:
  - message: state file is encrypted and can not be read without an encryption configuration
  - message: decryption failed for all (provided|attempted)
  - message: encountered unencrypted payload without unencrypted method
causes:
  - id: not-yet-encrypted
    when:
      message: unencrypted payload
    confidence: confirmed
    title: Encryption is configured, but the existing state is still plain text
    explanation: OpenTofu refuses unencrypted state unless a fallback allows it.
    fixes:
      - description: >-
          Declare `method "unencrypted" "migrate" {}`, name it in a `fallback` block of `state`, apply once, then
          remove both.
    examples:
      - log: |
          Error: Error loading state: encountered unencrypted payload without unencrypted method configured
  - id: wrong-key
    unless:
      message: unencrypted payload
    confidence: likely
    title: This run does not have the key that encrypted the state
    explanation: >-
      The encryption block or TF_ENCRYPTION is missing, the passphrase differs, or a key provider was renamed: its
      name is stored with the data.
    fixes:
      - description: >-
          Restore the earlier encryption settings. To change keys, keep the old method in a `fallback` block for
          one apply.
    examples:
      - log: |
          Error: Error loading state: decryption failed for all provided methods: attempted decryption failed for state: cipher: message authentication failed
      - log: |
          Error: Unsupported state file format

          This state file is encrypted and can not be read without an encryption configuration
references:
  - https://opentofu.org/docs/language/state/encryption/
