format: 1
title: The host in a source address is not a registry
unmarked: true
match:
  - message: Invalid provider registry host
  - message: does not offer an? (Terraform|OpenTofu) provider registry
  - message: specifies a GitHub repository rather than
  - message: host \S+ does not provide (a modules service|Terraform modules)
unless:
  message:
    any:
      - 'x509|tls: |no such host|dial tcp|proxyconnect|i/o timeout|Client\.Timeout'
      - connection re(set|fused)
      - TLS handshake
      - deadline exceeded
causes:
  - id: terragrunt-cache
    when:
      tool: terragrunt
      message: does not provide a modules service
    confidence: likely
    title: Terragrunt's provider cache server hides the registry's module service
    explanation: Its first releases replace the registry in the CLI configuration for providers only.
    fixes:
      - description: Upgrade Terragrunt, or run without the provider cache.
    references:
      - https://github.com/gruntwork-io/terragrunt/issues/3065
    examples:
      - log: |
          [terragrunt] 2020/03/01 10:00:00 Running command: terraform plan
          Error: Error accessing remote module registry

          Failed to retrieve available versions for module "queue" (main.tf:7) from registry.terraform.io: host registry.terraform.io does not provide a modules service.
  - id: public-registry-blocked
    when:
      message: host "?(?P<host>registry\.(terraform\.io|opentofu\.org))
    confidence: likely
    title: Something other than the public registry answered for {host}
    explanation: >-
      The source address is right. A proxy or firewall returned its own page, or the registry does not serve your
      region.
    fixes:
      - description: See what is returned. It should be a small JSON document.
        commands:
          - curl -i https://{host}/.well-known/terraform.json
      - description: >-
          Use a network that reaches the registry, or install providers from a mirror (provider_installation in
          the CLI configuration).
    examples:
      - log: |
          Error: Invalid provider registry host

          The host "registry.terraform.io" given in provider source address "registry.terraform.io/hashicorp/tls" does not offer a Terraform provider registry.
  - id: wrong-host
    unless:
      message: host "?registry\.(terraform\.io|opentofu\.org)
    confidence: likely
    title: The host in the source address does not serve a registry
    explanation: >-
      A provider source is NAMESPACE/NAME or REGISTRY_HOST/NAMESPACE/NAME, never a repository URL. A made-up host
      works only when the provider is in a local mirror.
    fixes:
      - description: Use the source address shown on the provider's registry page.
      - description: For a local build, put it in ~/.terraform.d/plugins/HOST/NAMESPACE/NAME/VERSION/OS_ARCH/.
    examples:
      - log: |
          Error: Invalid provider registry host

          The host "code.example.com" given in provider source address "code.example.com/acme/ledger" does not offer a Terraform provider registry.
      - log: |
          Error: Invalid provider registry host

          The given source address "github.com/acme/widget" specifies a GitHub repository rather than a Terraform provider.
references:
  - https://opentofu.org/docs/language/providers/requirements/
  - https://opentofu.org/docs/internals/remote-service-discovery/
