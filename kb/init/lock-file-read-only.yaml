format: 1
title: The lock file needs a change but is read-only
unmarked: true
match:
  - message: Provider dependency changes detected
  - message: Provider lock file not updated
causes:
  - id: stale-lock-file
    confidence: confirmed
    title: The committed .terraform.lock.hcl is out of date, and -lockfile=readonly forbids updating it
    explanation: A provider was added or removed, or checksums for this platform are missing.
    fixes:
      - description: Update it without that flag, for every platform in use, and commit it.
        commands:
          - '{tool} init'
          - '{tool} providers lock -platform=linux_amd64 -platform=darwin_arm64'
    examples:
      - log: |
          Error: Provider dependency changes detected

          Changes to the required provider dependencies were detected, but the lock file is read-only.
      - log: |
          Warning: Provider lock file not updated

          Changes to the provider selections were detected, but not saved in the .terraform.lock.hcl file.
references:
  - https://opentofu.org/docs/cli/commands/init/
