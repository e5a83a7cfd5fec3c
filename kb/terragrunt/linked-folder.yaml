format: 1
title: Terragrunt cannot copy a link to a folder
match:
  - summary: '^read (?P<path>\S+): is a directory$'
    tool: terragrunt
unless:
  resource_type: .+
causes:
  - id: link
    confidence: possible
    title: Terragrunt read {path} as a file, and it is a folder or a link to one
    explanation: >-
      Releases from before June 2019 fail on a symbolic link to a folder when they copy the unit into
      .terragrunt-cache.
    fixes:
      - description: >-
          Upgrade Terragrunt, or move the link out of the unit. If a setting names that path, point it at a file.
    examples:
      - log: |
          [terragrunt] 2019/05/01 10:00:00 read /live/app/shared: is a directory
          [terragrunt] 2019/05/01 10:00:00 Unable to determine underlying exit code, so Terragrunt will exit with error code 1
references:
  - https://github.com/gruntwork-io/terragrunt/pull/719
