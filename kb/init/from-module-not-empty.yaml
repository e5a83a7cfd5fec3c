format: 1
title: init cannot copy a module into this folder
unmarked: true
match:
  - message: The -from-module option requires an empty directory|init command with a SOURCE parameter can only be
      used
  - message: Can't populate non-empty directory|cannot be initialized with the -from-module
causes:
  - id: not-empty
    confidence: confirmed
    title: -from-module copies only into an empty folder
    explanation: It is for a first checkout, not for installing the modules that a configuration calls.
    fixes:
      - description: Run it in a new, empty folder, or drop the option and run plain init.
    examples:
      - log: |
          Error: Can't populate non-empty directory

          The target directory . is not empty, so it cannot be initialized with the -from-module=... option.
      - log: |
          The working directory already contains files. The -from-module option requires an empty directory into which a copy of the referenced module will be placed.
references:
  - https://opentofu.org/docs/cli/commands/init/
