format: 1
title: A module's source address is not valid
unmarked: true
match:
  - message: Invalid (registry )?module source address
  - message: The module address "[^"]+" could not be resolved
  - message: Cannot apply a version constraint to module
  - message: Local module path escapes module package
capture:
  - use "(?P<suggested>\./[^"]+)" instead
causes:
  - id: no-dot
    when: {folder.verdict: no-dot}
    confidence: confirmed
    title: 'A local `source` must start with ./, as in {folder.meant}'
    explanation: >-
      The folder is there, but without the dot the text is taken for the address of a remote package.
    fixes:
      - description: Write `{folder.meant}`.
        edit: replace-text
        with: {written: '{folder.written}', meant: '{folder.meant}'}
        safety: safe
    examples:
      - files:
          main.tf: |
            module "queue" {
              source = "parts/queue"
            }
          parts/queue/main.tf: |
            output "name" { value = "jobs" }
        fixed:
          main.tf: |
            module "queue" {
              source = "./parts/queue"
            }
  - id: version-of-local-module
    when: {folder.verdict: exists, message: 'registry module source address|Cannot apply a version'}
    confidence: confirmed
    title: 'A module in a local folder cannot have a `version`'
    explanation: >-
      Only a registry has releases to choose from. {folder.written} is used as it is on disk.
    fixes:
      - description: Remove `version`.
        edit: remove-argument
        with: {name: version}
    examples:
      - files:
          main.tf: |
            module "queue" {
              source  = "./queue"
              version = "2.1.0"
            }
          queue/main.tf: |
            output "name" { value = "jobs" }
        fixed:
          main.tf: |
            module "queue" {
              source  = "./queue"
            }
  - id: version-without-registry
    when:
      message: registry module source address|Cannot apply a version constraint
    confidence: likely
    title: The module has a `version`, but its source is not a registry address
    explanation: >-
      Only registry modules have versions. A Git source is pinned with ?ref=, and a local path cannot be pinned.
    fixes:
      - description: >-
          Remove `version`, and add ?ref=TAG to a Git source. If you meant the registry, write NAMESPACE/NAME/PROVIDER.
    examples:
      - log: |
          Error: Invalid registry module source address

          Failed to parse module registry address: can't use local directory "./queue" as a module registry address.
      - log: |
          Error: Invalid version constraint

          Cannot apply a version constraint to module "network" (at main.tf:1) because it has a relative local path.
  - id: escapes-package
    when:
      message: escapes module package
    confidence: confirmed
    title: A downloaded module refers with ../ to a folder outside its package
    explanation: Only the part of the source before // is fetched. An absolute path is treated as a package too.
    fixes:
      - description: >-
          Put // after the repository root, so that sibling folders are fetched, or use a relative path for a local
          module.
    examples:
      - log: |
          Error: Local module path escapes module package

          The given source directory for module.app.module.queue would be outside of its containing package "file:///src/app".
  - id: not-an-address
    confidence: likely
    title: '`source` is not a local path, a registry address or a URL'
    explanation: >-
      A local path must start with ./ or ../ and use forward slashes. A registry address has three parts, and a
      Git URL starts with git::.
    fixes:
      - description: Correct `source`[[; for a local folder write "{suggested}"]].
    examples:
      - log: |
          Error: Invalid module source address

          Terraform failed to determine your intended installation method for remote module package "modules/queue".

          If you intended this as a path relative to the current module, use "./modules/queue" instead.
        says:
          - '"./modules/queue"'
      - log: |
          Error: Module not found

          The module address "modules/network" could not be resolved.

          If you intended this as a path relative to the current module, use "./modules/network" instead.
references:
  - https://opentofu.org/docs/language/modules/sources/
