format: 1
title: Terraform printed its usage text instead of running
rank: fallback
unmarked: true
match:
  - message: 'Usage: (terraform|tofu) \[(-+version|global options)\]( \[-+help\])? <(sub)?command>'
  - message: The available commands for execution are listed below
unless:
  run.arguments: ^-+h(elp)?$
causes:
  - id: atlantis-step
    when:
      message: running "(sh -c )?[^"\s]*(terraform|tofu)[^"\s]*" in "
    confidence: likely
    title: A `run` step of the Atlantis workflow calls Terraform with no subcommand
    explanation: Atlantis runs a custom step exactly as written, and adds no command or flags to it.
    fixes:
      - description: >-
          Write the whole command in that step, such as `terraform plan -input=false -out $PLANFILE`, or use the built-in
          `init`, `plan` and `apply` steps.
    examples:
      - log: |
          running "terraform" in "/home/atlantis/.atlantis/repos/acme/infra/7/default": exit status 127: running "terraform" in "/home/atlantis/.atlantis/repos/acme/infra/7/default":
          Usage: terraform [global options] <subcommand> [args]
  - id: empty
    when:
      message: \[global options\]
    confidence: likely
    title: Terraform was started with no subcommand
    explanation: >-
      Current releases name a subcommand that they do not know, so this text means that none arrived: a variable
      was empty, a line break split the command, or a container ran its entrypoint with no arguments.
    fixes:
      - description: >-
          Print the exact command line, and put the subcommand, such as `plan`, before its flags.
    examples:
      - log: |
          Usage: terraform [global options] <subcommand> [args]

          The available commands for execution are listed below.
  - id: no-subcommand
    unless:
      message: \[global options\]
    confidence: likely
    title: Terraform did not get a subcommand that it knows
    explanation: >-
      In CI this is usually the image's entrypoint: it is already terraform, so the runner's `sh`, or a repeated `terraform`,
      becomes the subcommand. Otherwise the command is empty, misspelt or newer than this release, as -chdir is before
      0.14.
    fixes:
      - description: >-
          In GitLab CI, set `entrypoint: [""]` under `image`; in Jenkins, pass `--entrypoint=`. With docker run, give
          only the subcommand.
      - description: Otherwise print the exact command line, and check the release with `terraform version`.
    examples:
      - log: |
          Usage: terraform [-version] [-help] <command> [args]

          The available commands for execution are listed below.
references:
  - https://opentofu.org/docs/cli/commands/
