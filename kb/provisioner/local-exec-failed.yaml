format: 1
title: A local-exec command failed
rank: fallback
unmarked: true
match:
  - message: local-exec provisioner error
  - message: 'Error running command ''.{0,4000}'': (exit status|signal:)'
capture:
  - ''': exit status (?P<status>\d+)'
causes:
  - id: stopped
    when:
      message: ''': signal: (killed|interrupt|terminated)'
    confidence: likely
    title: The local-exec command was stopped from outside
    explanation: >-
      Terraform kills it when the run is interrupted or the job times out, and the system does when memory runs
      out. It may have been waiting for input, which it cannot get.
    fixes:
      - description: >-
          Run it by hand to see where it hangs, pass its non-interactive flags, and check the memory of the runner.
    examples:
      - log: |
          Error: local-exec provisioner error

          Error running command './seed.sh': signal: killed. Output:
  - id: path
    when:
      message: 'Output: .{0,300}(No such file or directory|the playbook. \S+ could not be found|cannot find the (path|file)|cannot open \S+ No such)'
    confidence: likely
    title: The local-exec command refers to a file that is not there
    explanation: >-
      It runs in the root module's directory unless working_dir is set, also inside a child module, and on the machine
      that runs Terraform.
    fixes:
      - description: Build the path from "${path.module}", and make sure that whatever writes the file has run first.
    examples:
      - log: |
          Error: local-exec provisioner error

          Error running command 'cp seed.sql /tmp': exit status 1. Output: cp: cannot stat 'seed.sql': No such file or directory
  - id: command-failed
    confidence: possible
    title: The local-exec command itself failed[[, with exit status {status}]]
    explanation: >-
      The reason is in the text after "Output:", or in the (local-exec) lines above. The command runs with the environment
      and credentials of your shell, not those of the provider. A resource whose creation provisioner fails is tainted
      and will be replaced.
    fixes:
      - description: Run the command by hand from the root module directory, and mend what it reports.
      - description: >-
          If the output is suppressed, a sensitive value is in the provisioner block; wrap it in nonsensitive() for a
          local test only. The output then shows the secret.
        safety: destructive
    examples:
      - log: |
          Error: local-exec provisioner error

          Error running command './seed.sh': exit status 3. Output: seed file is empty
references:
  - https://opentofu.org/docs/language/resources/provisioners/local-exec/
