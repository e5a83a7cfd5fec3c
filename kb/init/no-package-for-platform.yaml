format: 1
title: A provider release was not built for this platform
unmarked: true
match:
  - message: does not have a package available for your current platform
  - message: provider \S+ \S+ is not available for \w+_(amd64|arm64|386|arm)\b
capture:
  - (?:current platform,|not available for) (?P<platform>\w+_\w+)
  - Provider (?:[\w-]+\.[\w.]+/)?(?P<source_address>[\w-]+/[\w-]+) v?(?P<release>\d[\w.-]*)
causes:
  - id: template-provider
    when:
      message: hashicorp/template\b
    confidence: confirmed
    title: The archived template provider has no build for {platform|this platform}
    explanation: >-
      Its last release, 2.2.0, is older than Apple silicon, so there is no version to upgrade to. The built-in templatefile
      function replaces it.
    fixes:
      - description: >-
          Replace each template_file data source, in child modules too. For template_cloudinit_config use cloudinit_config.
        hcl: |
          user_data = templatefile("${path.module}/init.tftpl", { name = var.name })
      - description: >-
          Apply that once from an amd64 machine, or with the amd64 build under Rosetta, so that the state stops
          requiring the provider.
    references:
      - https://github.com/hashicorp/terraform-provider-aws/issues/22985
    examples:
      - log: |
          Error: Incompatible provider version

          Provider registry.terraform.io/hashicorp/template v2.2.0 does not have a package available for your current platform, darwin_arm64.
      - log: |
          Error: Failed to install provider

          Error while installing hashicorp/template v2.2.0: provider registry.terraform.io/hashicorp/template 2.2.0 is not available for darwin_arm64
  - id: 32-bit-build
    when:
      platform: \w+_386
    confidence: likely
    title: You run a 32-bit build ({platform}), for which {source_address|the provider} has no package
    explanation: >-
      The platform is that of the terraform or tofu binary, not of the machine. The 386 download is easily taken
      by mistake.
    fixes:
      - description: Install the amd64 build, check it and initialise again.
        commands:
          - '{tool} version'
          - '{tool} init'
    examples:
      - log: |
          Error: Incompatible provider version

          Provider registry.terraform.io/acme/ledger v1.4.0 does not have a package available for your current platform, windows_386.
  - id: rare-platform
    when:
      platform: windows_arm64|(freebsd|openbsd|solaris)_\w+|linux_(s390x|ppc64le|riscv64)
    confidence: likely
    title: '{source_address|This provider} probably has no build for {platform} in any release'
    explanation: Many providers are not published for this platform, so another version seldom helps.
    fixes:
      - description: Install the windows_amd64 build of Terraform or OpenTofu, which Windows on Arm runs by emulation.
        when: {platform: windows_arm64}
      - description: Run on linux_amd64, as in a container, or build the provider and install it from a filesystem mirror.
      - description: If the provider's newest release lists {platform}, allow that version and select it.
        commands: ['{tool} init -upgrade']
    examples:
      - log: |
          Error: Incompatible provider version

          Provider registry.terraform.io/acme/ledger v1.4.0 does not have a package available for your current platform, windows_arm64.
        says: [windows_amd64]
  - id: not-built
    confidence: likely
    title: '{source_address|This provider}[[ {release}]] was not built for {platform|this platform}'
    explanation: >-
      Older releases often have no arm64 package. A version constraint or the lock file is keeping you on this one,
      or the author does not publish that platform.
    fixes:
      - description: Allow a newer provider version that has the package, then select it.
        commands:
          - '{tool} init -upgrade'
      - description: >-
          If you must keep this release, use the amd64 build of Terraform (under Rosetta on a Mac, or in a linux/amd64
          container).
    examples:
      - log: |
          Error: Incompatible provider version

          Provider registry.terraform.io/hashicorp/random v2.2.1 does not have a package available for your current platform, darwin_arm64.
        says:
          - darwin_arm64
references:
  - https://opentofu.org/docs/language/providers/requirements/
  - https://opentofu.org/docs/cli/commands/providers/lock/
