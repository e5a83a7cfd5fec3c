format: 1
title: A provider could not be installed
rank: fallback
unless:
  message: could not query provider registry|v\S+ (Get|read tcp|unexpected EOF|stream error|incorrect response
    size|local error)
causes:
  - id: antivirus
    when:
      message: file contains a virus or potentially unwanted
    confidence: confirmed
    title: Windows security software blocked the provider binary
    explanation: New releases of large Go programs are sometimes flagged by mistake.
    fixes:
      - description: >-
          Update its definitions, or pin the previous provider version. Have the file allowed only once your security
          team has checked it.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing hashicorp/aws v5.1.0: after installing registry.terraform.io/hashicorp/aws, failed to compute a checksum for it: open .terraform\providers\terraform-provider-aws_v5.1.0_x5.exe: Operation did not complete successfully because the file contains a virus or potentially unwanted software.
  - id: mirror-platform
    match:
      message: (Provider release not available|Cannot download provider release|Provider not available) Failed to download
    confidence: possible
    title: '`providers mirror` cannot fetch a provider release'
    explanation: >-
      It downloads from the origin registry, whatever mirror is configured, and the release must exist for each
      -platform.
    fixes:
      - description: Drop the platform or pin a release that has it, and run where the registry can be reached.
    examples:
      - log: |
          Error: Provider release not available

          Failed to download hashicorp/template v2.2.0 for darwin_arm64: unsuccessful request.
  - id: cache
    match:
      message: (failed to (compute|calculate|verify) (a )?checksum (for|of) .{0,300}(cache|\.terraform)|could not read package directory)
    confidence: likely
    title: The plugin cache or .terraform/providers holds a broken copy of a provider
    explanation: >-
      Runs that share one cache at the same time, or a cache that was moved or restored without its links, leave
      it so.
    fixes:
      - description: Delete .terraform/providers and the cached copy, and run init, one directory at a time.
        commands:
          - '{tool} init'
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing hashicorp/aws v5.1.0: failed to compute checksum for /ci/plugin-cache/aws: read /ci/plugin-cache/aws/linux_amd64: is a directory
  - id: download
    match:
      message: Error while installing \S+ v\d
    confidence: possible
    title: The provider release was found, but downloading or unpacking it failed
    explanation: >-
      The end of the message says which. The files come from GitHub or releases.hashicorp.com rather than from
      the registry.
    fixes:
      - description: >-
          Retry after deleting .terraform/providers. If it repeats, check the proxy or mirror, and try the previous
          provider version.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing hashicorp/aws v5.1.0: invalid provider download request: missing URL
references:
  - https://opentofu.org/docs/cli/commands/providers/mirror/
  - https://opentofu.org/docs/cli/config/config-file/
  - https://github.com/hashicorp/terraform-provider-time/issues/400
  - https://github.com/hashicorp/terraform-provider-aws/issues/9727
