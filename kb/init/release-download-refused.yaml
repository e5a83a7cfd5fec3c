format: 1
title: The host of a provider's release files refuses the download
unmarked: true
match:
  - message: failed to retrieve (authentication checksums|cryptographic signature) for provider:.{0,200}\b(?P<status>40[134]|429|50[0234])\b [a-z]
  - message: Error while installing .{0,200}unsuccessful request to \S+ (?P<status>\d\d\d)
  - message: 'Error while installing .{0,200}bad response code: (?P<status>\d\d\d)'
capture:
  - (?:installing|versions for provider|package for) (?P<source_address>[\w.-]+(?:/[\w.-]+){1,2})
causes:
  - id: files-gone
    when:
      status: '404'
    confidence: likely
    title: The release files of {source_address|the provider} are gone (404)
    explanation: >-
      The registry only links to the files, usually on GitHub. The author deleted or renamed this release or its
      repository.
    fixes:
      - description: Pin a version that still downloads, or the new source address if the provider has moved.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing acme/ledger v1.4.0: could not query provider registry for registry.terraform.io/acme/ledger: failed to retrieve authentication checksums for provider: 404 Not Found
      - log: |
          Error: Failed to install provider

          Error while installing acme/widget v1.2.0: unsuccessful request to https://downloads.example.com/widget_1.2.0_linux_amd64.zip: 404 Not Found
  - id: host-refuses
    unless:
      status: '404'
    confidence: likely
    title: The download host of {source_address|the provider} answered {status}
    explanation: >-
      The files come from GitHub or releases.hashicorp.com rather than from the registry. That host is rate limiting
      or having an outage, or a proxy or firewall blocks it.
    fixes:
      - description: >-
          Retry in a few minutes. Behind a proxy, allow github.com, its githubusercontent.com download hosts and
          releases.hashicorp.com.
      - description: In CI, set TF_PLUGIN_CACHE_DIR or use a mirror, so that fewer downloads are made.
    examples:
      - log: |
          Error: Failed to install provider

          Error while installing acme/ledger v1.4.0: could not query provider registry for registry.terraform.io/acme/ledger: failed to retrieve authentication checksums for provider: 403 Forbidden
      - log: |
          Error: Failed to install provider

          Error while installing acme/widget v1.2.0: bad response code: 403
references:
  - https://opentofu.org/docs/internals/provider-registry-protocol/
  - https://github.com/gavinbunney/terraform-provider-kubectl/issues/134
