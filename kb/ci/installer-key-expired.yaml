format: 1
title: A tool that downloads Terraform trusts an expired signing key
unmarked: true
match:
  - message: 'unable to verify checksums signature: .{0,40}key expired'
causes:
  - id: old-key
    confidence: likely
    title: The tool that downloads Terraform has an expired copy of HashiCorp's signing key built in
    explanation: >-
      The key is part of its hc-install library, so every download fails, whatever the Terraform version.
    fixes:
      - description: Upgrade that tool, or hc-install and the plugin SDK if you build it.
      - description: Or install Terraform yourself and give the tool its path, so that it downloads nothing.
    examples:
      - log: |
          FATA[0000] error installing Terraform: unable to verify checksums signature: openpgp: key expired
references:
  - https://github.com/hashicorp/hc-install/blob/main/internal/releasesjson/checksum_downloader.go
  - https://github.com/cloudflare/cf-terraforming/issues/979
