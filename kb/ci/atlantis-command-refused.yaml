format: 1
title: The Atlantis server does not allow this command
unmarked: true
match:
  message: User @\S+ does not have permissions to execute '(?P<action>\w+)' command
causes:
  - id: apply-all
    match:
      message: Running .?atlantis apply.? without flags is disabled
    confidence: confirmed
    title: This server applies only one named project at a time
    explanation: It runs with --disable-apply-all.
    fixes:
      - description: Comment `atlantis apply -p NAME`, or use -d and -w.
    examples:
      - log: |
          **Error:** Running `atlantis apply` without flags is disabled.
  - id: apply-off
    match:
      message: Running .?atlantis apply.? is disabled
    confidence: confirmed
    title: Applies are turned off on this Atlantis server
    explanation: >-
      Someone has set the global lock on its web page, often for a change freeze, or `apply` is missing from --allow-commands.
    fixes:
      - description: Ask its operators to lift the lock or allow the command.
    examples:
      - log: |
          **Error:** Running `atlantis apply` is disabled.
  - id: team
    when:
      message: User @\S+ does not have permissions to execute '(\w+)' command
    confidence: confirmed
    title: The commenter is in no team that may run `{action}`
    explanation: >-
      The server has a team allowlist. Its token or app must also be able to read the organisation's members,
      or everyone is refused.
    fixes:
      - description: Have a member of an allowed team comment, or add TEAM:{action} to --gh-team-allowlist.
    examples:
      - log: |
          Error: User @dana does not have permissions to execute 'plan' command.
  - id: fork
    match:
      message: Atlantis commands can't be run on fork pull requests
    confidence: confirmed
    title: The pull request comes from a fork
    explanation: >-
      A plan runs its code with the credentials of the server, so --allow-fork-prs is unsafe where strangers can
      open one.
    fixes:
      - description: Push the branch to the main repository, and open the pull request from there.
    examples:
      - log: |
          Atlantis commands can't be run on fork pull requests. To enable, set --allow-fork-prs
  - id: target
    match:
      message: cannot run apply with -target because we are applying an already generated plan
    confidence: confirmed
    title: -target belongs on `atlantis plan`
    explanation: apply only runs the saved plan.
    fixes:
      - description: Comment `atlantis plan -d DIR -- -target=ADDRESS`, then apply with no -target.
    examples:
      - log: |
          **Plan Error**
          ```
          cannot run apply with -target because we are applying an already generated plan. Instead, run -target with atlantis plan
          ```
  - id: var-file
    match:
      message: var file path \S+ is not allowed by the current allowlist
    confidence: confirmed
    title: The -var-file is outside the folders that Atlantis may read
    explanation: By default only its data directory is allowed.
    fixes:
      - description: Keep the file in the repository, or add its folder to --var-file-allowlist.
    examples:
      - log: |
          **Plan Error**
          ```
          var file path /etc/shop/prod.tfvars is not allowed by the current allowlist: [/atlantis]
          ```
  - id: unchanged-project
    match:
      message: is not in the plan list of this pull request
    confidence: confirmed
    title: The pull request changes no file in that folder
    explanation: The server runs with --restrict-file-list, so only changed projects can be planned.
    fixes:
      - description: Change a file of that project in this pull request.
    examples:
      - log: |
          **Plan Error**
          ```
          the dir "prod" is not in the plan list of this pull request
          ```
references:
  - https://www.runatlantis.io/docs/server-configuration.html
  - https://www.runatlantis.io/docs/using-atlantis.html
