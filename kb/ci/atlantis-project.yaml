format: 1
title: Atlantis does not know the project
unmarked: true
match:
  message: no project with name '(?P<name>[^']+)' is defined in
causes:
  - id: unknown
    confidence: confirmed
    title: atlantis.yaml on this branch has no project named `{name}`
    explanation: -p takes a project's `name`, not its folder.
    fixes:
      - description: Use the name from atlantis.yaml, or select the folder with -d.
    examples:
      - log: |
          no project with name 'network' is defined in 'atlantis.yaml'
references:
  - https://www.runatlantis.io/docs/repo-level-atlantis-yaml.html
