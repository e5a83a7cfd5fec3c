format: 1
title: sops_decrypt_file fails
unmarked: true
match:
  - message: Call to function "sops_decrypt_file" failed
  - summary: ^Error in function call
    source: sops_decrypt_file\(
causes:
  - id: no-key
    when:
      message: data key
    confidence: likely
    title: None of the keys that encrypt this SOPS file is available
    explanation: >-
      Terragrunt decrypts with the credentials and keys in its own environment, not with those of a provider block.
    fixes:
      - description: >-
          Give the run the KMS permission, age key or PGP key, and test it alone. This prints the secrets, so keep its
          output out of CI logs.
        commands:
          - sops --decrypt FILE
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   value = sops_decrypt_file("secrets.yaml")
          10:15:02.310 ERROR  Call to function "sops_decrypt_file" failed: Error getting data key: 0 successful groups required, got 0.
  - id: no-file
    when:
      message: no such file|cannot find the (file|path)|nil pointer dereference
    confidence: likely
    title: The file given to sops_decrypt_file does not exist
    explanation: A relative path starts at the unit that is being run, even in an included file.
    fixes:
      - description: Build the path with find_in_parent_folders() or get_parent_terragrunt_dir().
    examples:
      - log: |
          10:42:07.118 ERROR  /live/app/terragrunt.hcl:3,9-32: Error in function call; Call to function "sops_decrypt_file" failed: open /live/app/secrets.yaml: no such file or directory.
      - log: |
          10:15:02.310 ERROR  ./terragrunt.hcl:6,14-37: Error in function call; Call to function "sops_decrypt_file" failed: panic in function implementation: runtime error: invalid memory address or nil pointer dereference
  - id: not-encrypted
    when:
      message: sops metadata not found
    confidence: likely
    title: The file is not encrypted with SOPS
    explanation: It was decrypted in place or never encrypted, so its secrets may be in plain text.
    fixes:
      - description: Encrypt it before you commit it.
        commands:
          - sops --encrypt --in-place FILE
    examples:
      - log: |
          10:42:07.118 ERROR  /live/app/terragrunt.hcl:3,9-32: Error in function call; Call to function "sops_decrypt_file" failed: sops metadata not found.
  - id: edited
    when:
      message: Failed to verify data integrity|MAC mismatch
    confidence: likely
    title: The encrypted file was changed without SOPS
    explanation: A hand edit or a merge breaks the checksum that SOPS keeps in it.
    fixes:
      - description: Restore the last good version from version control, and make the change with `sops FILE`.
    examples:
      - log: |
          10:42:07.118 ERROR  /live/app/terragrunt.hcl:3,9-32: Error in function call; Call to function "sops_decrypt_file" failed: Failed to verify data integrity. expected mac "A1", got "B2".
  - id: unreadable
    unless:
      message: data key
    confidence: possible
    title: SOPS could not read or decrypt the file
    explanation: The path may be wrong, the file not encrypted, or its extension at odds with its format.
    fixes:
      - description: Test the file alone. This prints the secrets, so keep its output out of CI logs.
        commands:
          - sops --decrypt FILE
    examples:
      - log: |
          10:15:02.310 ERROR  Error: Error in function call
          10:15:02.310 ERROR    on /live/app/terragrunt.hcl line 5:
          10:15:02.310 ERROR     5:   value = sops_decrypt_file("secrets.yaml")
          10:15:02.310 ERROR  Call to function "sops_decrypt_file" failed: Error unmarshalling input yaml: yaml: line 2: could not find expected key.
references:
  - https://docs.terragrunt.com/reference/hcl/functions/
  - https://github.com/gruntwork-io/terragrunt/issues/3486
