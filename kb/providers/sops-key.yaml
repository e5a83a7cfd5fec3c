format: 1
title: The sops provider cannot decrypt the file
unless:
  message: sops_decrypt_file
causes:
  - id: no-key
    match:
      message: 'Error getting data key: \d+ successful groups|Failed to get the data key required to decrypt'
    confidence: likely
    title: None of the file's keys is available where {tool} runs
    explanation: >-
      sops finds keys and cloud credentials in the environment. It does not use your aws, google or azurerm provider
      blocks.
    fixes:
      - description: >-
          Set SOPS_AGE_KEY_FILE, import the GPG key, or export credentials that may decrypt with the KMS key, in CI
          and remote runs too. Remove an aws_profile from the file if that machine lacks it.
    examples:
      - log: |
          Error: Error getting data key: 0 successful groups required, got 0

            with data.sops_file.secrets,
            on main.tf line 1, in data "sops_file" "secrets":
references:
  - https://github.com/carlpett/terraform-provider-sops/blob/master/README.md
  - https://github.com/carlpett/terraform-provider-sops/issues/79
  - https://github.com/carlpett/terraform-provider-sops/issues/74
