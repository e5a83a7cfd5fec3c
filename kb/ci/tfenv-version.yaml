format: 1
title: tfenv has no release selected or installed
unmarked: true
match:
  - message: Version could not be resolved \(set by
  - message: version '[^']+' (is not installed \(set by|was requested, but not installed)
  - message: No versions of terraform installed
  - message: 'tfenv/version: No such file'
  - message: No (preset )?version (is set|installed) for command (terraform|terragrunt|tofu)
  - message: 'No version is set for shim: (terraform|terragrunt|tofu)'
  - message: Version directory for \S+ is present, but the terraform binary is not
  - message:
      any:
        - No installed versions of terraform matched
        - No versions matching '[^']*' found in local
        - 'No versions available\. Please install one with: tfenv'
unless:
  message: Installing now as TFENV_AUTO_INSTALL|pyenv|rbenv|nodenv|goenv|\.(python|ruby|node|go)-version
causes:
  - id: no-constraint
    match:
      message: Could not determine required_version based on your terraform sources|Specifically asked for min-required
    confidence: confirmed
    title: tfenv was asked for `min-required`, and found no `required_version`
    explanation: It does not look in parent folders.
    fixes:
      - description: Run it beside the file that sets required_version, or name a release in .terraform-version.
    examples:
      - log: |
          Error: Could not determine required_version based on your terraform sources.
  - id: half-installed
    when:
      message: Version directory for
    confidence: likely
    title: An earlier tfenv install left an empty folder for this release
    explanation: The download or unzip failed part of the way.
    fixes:
      - description: >-
          Install unzip if it is missing, delete that folder under tfenv's `versions`, and install the release again.
    references:
      - https://github.com/tfutils/tfenv/issues/316
    examples:
      - log: |
          Version directory for 1.9.8 is present, but the terraform binary is not! Manual intervention required.
  - id: asdf
    when:
      message: for (command|shim)
    confidence: confirmed
    title: The version manager has no release to run in this folder
    explanation: >-
      The program on PATH is a shim of asdf or mise, which reads .tool-versions here or in a parent folder.
    fixes:
      - description: Name a release in .tool-versions, then run `asdf install` or `mise install`.
    examples:
      - log: |
          No version is set for command terraform
      - log: |
          mise ERROR No version is set for shim: terraform
  - id: not-selected
    unless:
      message: for (command|shim)
    confidence: likely
    title: tfenv has no installed Terraform release to run here
    explanation: >-
      It reads TFENV_TERRAFORM_VERSION, then the nearest .terraform-version, then its default. Installing a release
      does not select it.
    fixes:
      - description: Install and select one.
        commands:
          - tfenv install
          - tfenv use
    examples:
      - log: |
          Version could not be resolved (set by /home/dev/.tfenv/version or tfenv use <version>)
      - log: |
          version '1.9.8' was requested, but not installed and TFENV_AUTO_INSTALL is not 'true'
      - log: |
          No versions of terraform installed and TFENV_AUTO_INSTALL is not true. Please install a version of terraform before it can be selected as latest
      - log: |
          cat: /home/dev/.tfenv/version: No such file or directory
      - log: |
          No installed versions of terraform matched 'latest:^1.9'
references:
  - https://github.com/tfutils/tfenv
examples:
  - log: |
      version '1.9.8' is not installed (set by /srv/infra/.terraform-version). Installing now as TFENV_AUTO_INSTALL==true
    cause: null
