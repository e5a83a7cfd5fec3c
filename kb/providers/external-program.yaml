format: 1
title: The program of an external data source failed
unmarked: true
match:
  - message:
      any:
        - External Program (Execution|Lookup) Failed
        - Unexpected External Program Results
        - received an unexpected error while attempting to execute the program
        - received unexpected results after executing the program
  - message:
      - 'can''t find external program|failed to execute \\?"[^"]+":'
      - external
  - message: 'failed to execute "[^"]+":'
    provider: external
  - message: command \\?"[^"]+" produced invalid JSON
capture:
  - 'exec: "(?P<program>[^"]+)"'
causes:
  - id: windows
    when:
      message: '%1 is not a( valid Win32|$)'
    confidence: confirmed
    title: The program is a script or a Linux binary, which Windows cannot run directly
    explanation: The module or configuration was written for Linux or macOS.
    fixes:
      - description: >-
          Run {tool} in WSL or a Linux container. If the script is yours, name its interpreter, as in ["bash",
          "script.sh"].
    references:
      - https://github.com/terraform-google-modules/terraform-google-cloud-operations/issues/38
    examples:
      - log: |
          ╷
          │ Error: External Program Execution Failed
          │
          │ Program: scripts/check.sh
          │ Error: fork/exec scripts/check.sh: %1 is not a valid Win32 application.
          ╵
  - id: interpreter
    when:
      message: 'fork/exec \S+ (no such file|exec format error)|\\r\W{0,3}: (No such file|command not found)|bad interpreter'
    confidence: likely
    title: The script's interpreter cannot be started
    explanation: >-
      If the script is there, its #! line is missing or names a shell that this machine lacks, or it has Windows (CRLF)
      line ends. A binary may be built for another platform.
    fixes:
      - description: Install that interpreter (Alpine images have no bash), or convert the script to LF.
      - description: >-
          For a downloaded module, set Git's core.autocrlf to input, delete .terraform/modules and run init again.
    references:
      - https://github.com/terraform-google-modules/terraform-google-gcloud/issues/127
    examples:
      - log: |
          ╷
          │ Error: External Program Execution Failed
          │
          │ Program: scripts/check.sh
          │ Error: fork/exec scripts/check.sh: no such file or directory
          ╵
  - id: not-found
    when:
      message: Lookup Failed|can't find external|executable file not found|fork/exec
    confidence: likely
    title: The program[[ `{program}`]] is not installed or not executable where {tool} runs
    explanation: >-
      The first element of `program` is run directly, with no shell, from PATH or the working folder. Remote runners
      have few tools.
    fixes:
      - description: >-
          Install it and put it on the PATH of the machine, CI image or container that runs {tool}; many modules need
          python3, bash or jq.
      - description: >-
          For a script, make it executable with chmod +x, or name its interpreter, as in ["bash",
          "${path.module}/script.sh"].
    references:
      - https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/336
    examples:
      - log: |
          Error: External Program Lookup Failed

          The data source received an unexpected error while attempting to parse the query. Error: exec: "python": executable file not found in $PATH
      - log: |
          Error: data.external.build: can't find external program "jq"
  - id: not-strings
    when:
      message: cannot unmarshal \w+ into Go
    confidence: confirmed
    title: The program's JSON is not a flat object of strings
    explanation: Numbers, booleans, lists and nested objects are refused.
    fixes:
      - description: Print every value as a string. Encode nested data as JSON text and read it with jsondecode().
    examples:
      - log: |
          Error: Unexpected External Program Results

          Result Error: json: cannot unmarshal number into Go value of type string
  - id: not-json
    when:
      message: Unexpected External Program Results|unexpected results|invalid JSON
    confidence: likely
    title: The program did not print exactly one JSON object on standard output
    explanation: It printed nothing, or other text as well.
    fixes:
      - description: Send everything else to standard error, and build the result with a JSON tool such as jq -n.
    examples:
      - log: |
          Error: command "bash" produced invalid JSON: unexpected end of JSON input
  - id: failed
    unless:
      message:
        any:
          - Lookup Failed
          - can't find external
          - executable file not found
          - fork/exec
          - Unexpected External Program Results
          - unexpected results
          - invalid JSON
    confidence: possible
    title: The external data source's program exited with an error
    explanation: >-
      The fault is in the program: its standard error is quoted in the message. It runs at plan time, without the
      providers' credentials, and gets `query` as JSON on standard input.
    fixes:
      - description: >-
          Run it by hand with that input on the same machine. Install any command or library that it lacks, and sign
          in any CLI that it calls.
      - description: If the script is a module's, check the paths that you pass it, and upgrade the module.
    examples:
      - log: |
          Error: External Program Execution Failed

          Program: /bin/bash
          Error Message: lookup.sh: line 4: jq: command not found
          State: exit status 127
      - log: |
          Error: failed to execute "bash": exit status 1

            with data.external.build,
            on main.tf line 1, in data "external" "build":
references:
  - https://registry.terraform.io/providers/hashicorp/external/latest/docs/data-sources/external
