format: 1
title: The CLI configuration has a problem
unmarked: true
match:
  - message: There are some problems with the CLI configuration
  - message: Unable to open CLI configuration file
  - message: The specified plugin cache dir (?P<path>\S+) cannot be opened
  - message: Invalid provider_installation (method )?block
  - message:
      any:
        - No more than one (provider_installation|credentials_helper) block may be specified
        - invalid provider matching pattern
        - Invalid provider installation dev overrides
        - has invalid value for "credentials" property
  - message: Invalid (URL for provider installation source|provider source (in|ex)clusion patterns|oci_credentials
      block|oci_mirror repository template|registry_protocols block)
capture:
  - The specified plugin cache dir (?P<path>\S+) cannot be opened
causes:
  - id: no-cache-folder
    when:
      path: .+
    confidence: confirmed
    title: The plugin cache folder {path} cannot be opened
    explanation: >-
      Terraform does not create the folder named by plugin_cache_dir or TF_PLUGIN_CACHE_DIR, and does not expand
      ~ in it.
    fixes:
      - description: Create the folder, and write its path with $HOME or in full.
    examples:
      - log: |
          There are some problems with the CLI configuration:

          Error: The specified plugin cache dir /cache/plugins cannot be opened: stat /cache/plugins: no such file or directory
  - id: unreadable
    confidence: likely
    title: The CLI configuration file is missing or invalid
    explanation: >-
      This is ~/.terraformrc, ~/.tofurc, terraform.rc or the file in TF_CLI_CONFIG_FILE, not your .tf files. Its
      mirrors and credentials may be ignored until it is mended.
    fixes:
      - description: Correct the path or the syntax. Save it as UTF-8, and use forward slashes in Windows paths.
    examples:
      - log: |
          Warning: Unable to open CLI configuration file

          The CLI configuration file at "/etc/ci.tfrc" does not exist.
      - log: |
          There are some problems with the CLI configuration:
      - log: |
          Error: Invalid provider_installation block

          The provider_installation block at 1:1 must not be introduced with an equals sign.
      - log: |
          Error: Invalid provider installation dev overrides

          The entry "acme/widget/v2/x" in 2:3 is not a valid provider source string.
      - log: |
          Error: Invalid URL for provider installation source
references:
  - https://opentofu.org/docs/cli/config/config-file/
