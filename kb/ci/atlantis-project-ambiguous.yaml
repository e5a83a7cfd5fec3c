format: 1
title: Atlantis cannot tell which project is meant
unmarked: true
causes:
  - id: shared-folder
    match:
      message: 'must specify project name: more than one project defined in'
    confidence: confirmed
    title: Several projects share this folder and workspace
    explanation: -d and -w cannot tell them apart.
    fixes:
      - description: Select one with `-p NAME`.
    examples:
      - log: |
          **Plan Error**
          ```
          must specify project name: more than one project defined in 'atlantis.yaml' matched dir: 'app' workspace: 'default'
          ```
  - id: names
    match:
      message: found two or more projects with name|there are two or more projects with dir
    confidence: confirmed
    title: Two projects in atlantis.yaml have the same name, or share a folder and have none
    explanation: Each needs a name of its own, so that it can be applied alone.
    fixes:
      - description: Give each project a unique `name`, or a `workspace` of its own.
    examples:
      - log: |
          **Plan Error**
          ```
          parsing atlantis.yaml: found two or more projects with name "app"; project names must be unique
          ```
  - id: no-file
    match:
      message: cannot specify a project name unless an \S+ file exists
    confidence: confirmed
    title: -p was used, and this branch has no atlantis.yaml
    explanation: >-
      Project names come from that file. If a pre-workflow hook generates it, the hook failed or did not run.
    fixes:
      - description: Select the folder with -d, or check the hook in the server's log.
    examples:
      - log: |
          **Plan Error**
          ```
          cannot specify a project name unless an atlantis.yaml file exists to configure projects
          ```
  - id: extension
    match:
      message: as config file; rename using the \.yaml extension
    confidence: confirmed
    title: The Atlantis file is named atlantis.yml
    explanation: Only the .yaml spelling is read.
    fixes:
      - description: Rename it to atlantis.yaml.
    examples:
      - log: |
          **Plan Error**
          ```
          found "atlantis.yml" as config file; rename using the .yaml extension
          ```
references:
  - https://www.runatlantis.io/docs/repo-level-atlantis-yaml.html
