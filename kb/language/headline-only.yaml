format: 1
title: A common error of which only the headline was kept
rank: fallback
unless:
  detail: ^(?!The following dependency selections|The attribute "\S+ is required|An attribute named).+
causes:
  - id: attribute
    match:
      summary: ^Unsupported attribute$
    confidence: possible
    title: The object has no attribute of that name
    explanation: >-
      The name is misspelt, the module does not declare that output, the variable's type lacks it, or this provider
      or module version does not have it.
    fixes:
      - description: >-
          Compare the name with the object's outputs, type or documentation for the version in use. Index a list
          first, and use try() for an optional attribute.
    examples:
      - log: |
          Error: Unsupported attribute
  - id: required
    match:
      summary: ^Missing required (argument|attribute)$
    confidence: possible
    title: The block does not set an argument that it requires
    explanation: >-
      A newer provider or module may have added or renamed it. With no file named, the provider block itself is
      missing or empty.
    fixes:
      - description: Add the argument that the full message names, or pin the earlier version.
    examples:
      - log: |
          Error: Missing required argument
  - id: block
    match:
      summary: ^Unsupported block type$
    confidence: possible
    title: A block of that name is not allowed here
    explanation: >-
      It is an argument that needs `=`, is nested at the wrong level, or belongs to another provider or Terraform
      version.
    fixes:
      - description: >-
          Write `NAME = { ... }` if it is a map, or check the documentation of the version in use and upgrade
          or pin.
    examples:
      - log: |
          Error: Unsupported block type
  - id: reference
    match:
      summary: ^Invalid reference$
    confidence: possible
    title: A bare word is read as a reference
    explanation: Text needs quotes, and a variable needs `var.`.
    fixes:
      - description: Quote it or add the prefix. In a script, escape `${` as `$${`.
    examples:
      - log: |
          Error: Invalid reference
  - id: lock
    match:
      summary: ^Inconsistent dependency lock file$
    confidence: likely
    title: The lock file does not match the providers that the configuration requires
    explanation: A provider or constraint changed since the last init, or init has not run in this folder.
    fixes:
      - description: Run init, with -upgrade if a constraint changed, and commit .terraform.lock.hcl.
        commands:
          - '{tool} init -upgrade'
    examples:
      - log: |
          Error: Inconsistent dependency lock file
  - id: platform
    match:
      summary: ^Incompatible provider version$
    confidence: possible
    title: That provider release has no build for this platform or Terraform version
    explanation: Old releases, and hashicorp/template, were never built for Apple silicon (darwin_arm64).
    fixes:
      - description: >-
          Allow a newer release and run init -upgrade, replace template_file with templatefile(), or use the amd64
          build of Terraform.
    examples:
      - log: |
          Error: Incompatible provider version
  - id: type
    match:
      summary: ^Invalid (resource type|data source)$
    confidence: possible
    title: The installed provider has no type of that name
    explanation: >-
      It is misspelt, newer than the locked provider, removed, or offered by a provider with another source.
    fixes:
      - description: Check the name and the provider's `source`, then raise its version and run init -upgrade.
    examples:
      - log: |
          Error: Invalid resource type
references:
  - https://opentofu.org/docs/language/expressions/references/
  - https://opentofu.org/docs/language/files/dependency-lock/
  - https://opentofu.org/docs/language/providers/requirements/
  - https://github.com/hashicorp/hcl/blob/main/hclsyntax/structure.go
  - https://github.com/hashicorp/terraform/blob/main/internal/addrs/parse_ref.go
