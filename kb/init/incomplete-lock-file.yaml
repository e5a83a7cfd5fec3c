format: 1
title: The lock file has checksums for one platform only
match:
  message: Incomplete lock file information for providers
causes:
  - id: one-platform
    confidence: confirmed
    title: The lock file now has checksums for this platform only
    explanation: >-
      A mirror or plugin cache gives no signed checksum list, so init will fail on other platforms with this lock
      file.
    fixes:
      - description: Add the other platforms before you commit it.
        commands:
          - '{tool} providers lock -platform=linux_amd64 -platform=darwin_arm64 -platform=windows_amd64'
    examples:
      - log: |
          Warning: Incomplete lock file information for providers

          Due to your customized provider installation methods, Terraform was forced to calculate lock file checksums locally for the following providers:
            - hashicorp/tls
references:
  - https://opentofu.org/docs/cli/commands/providers/lock/
