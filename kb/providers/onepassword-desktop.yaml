format: 1
title: The 1Password provider cannot reach the desktop app
unmarked: true
causes:
  - id: integration
    match:
      message: SDK client creation with desktop integration failed
    confidence: likely
    title: The 1Password app's SDK integration is off, or the app is not running
    explanation: From release 3 the provider talks to the app and no longer uses the op command's session.
    fixes:
      - description: >-
          Turn on the SDK integration in the app's Developer settings and check `account`. In CI use
          service_account_token, or pin release 2.
    examples:
      - log: |
          Error: Client init failure

          Client failed to initialize, got error: SDK client creation with desktop integration failed: error initializing client
references:
  - https://github.com/1Password/terraform-provider-onepassword/blob/main/CHANGELOG.md
  - https://github.com/1Password/terraform-provider-onepassword/issues/300
  - https://github.com/1Password/terraform-provider-onepassword/issues/291
