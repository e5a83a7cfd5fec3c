# What shells, CI systems and wrappers such as Atlantis print around Terraform.
# docs/architecture.md describes the keys.

# Within a line that is no part of Terraform's error.
remark:
  texts: ['❯❯ Run Summary', 'Sign up for free', 'Error Trace:', 'No errors found. Continuing']

# At the start of such a line.
remark_start:
  texts: ['section_end:', 'section_start:', '[Pipeline]', 'Cleaning up ', 'Finished: ', 'Uploading artifacts',
    'Post job cleanup', 'PLAY RECAP', '--- FAIL', '^C']

# The CI system stopped the job.
job_cancelled:
  texts: ['The operation was canceled', 'execution took longer than', 'exceeded the maximum execution time']

# A whole line that only reports how a command ended. `before` leaves out a provisioner's error.
exit_line:
  ignore_case: true
  before: '(?!(?:error: )?error (?:executing "\S{0,200}terraform_\d|running command ''))\W{0,20}(?:error:? )?'
  patterns:
    - '(?:\S{1,400} ){0,4}?<<ends_in_exit>>'
    - 'make\S* \*\*\* .{0,200}Error \d+$'
    - 'The (?:operation|job) was cancell?ed\.?$'
  clues: ['xit', 'code ', 'code:', 'status', '***', 'cancel']
  samples:
    - 'Error: Process completed with exit code 1.'
    - 'make: *** [plan] Error 1'

# The same at the end of a longer sentence.
ends_in_exit:
  after: ':? *[''\"(]?-?\d+[''\")]*[.;:]?$'
  patterns:
    - - '(?:failed|exited|exiting|completed|finished|returned|terminated)(?: with)?(?: an?)?(?: non-zero)?'
      - ' (?:exit |error |return )?(?:code|status)'
    - 'exit[ _]?(?:status|code)'
  clues: ['xit ', 'code ']
  samples:
    - 'the step terraform plan failed with exit code 1'

# The prompt of a shell, whatever is typed at it.
shell_prompt:
  patterns:
    - '\$ '
    - '(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ]\S{0,200} ?[$#%](?: |$)'
    - 'PS [A-Z/].{0,200}>'
    - '[A-Z]:\\.{0,200}>'
    - '[❯➜] '
  clues: ['$', '#', '%', '>', '❯', '➜']
  samples:
    - 'kim@desk:~/shop$ ls'
    - 'PS C:\shop> dir'

# What may stand before a command line: a prompt, or the way that a CI step echoes it.
command_prefix:
  patterns:
    - '(?:\S[^│]{0,200}?)?(?:[$#%❯➜➢✗λ»›▶] +|[\w\\~)\]]> *|[\w~\])]\$|git:\(\S+\) )'
    - '\++ '
    - '[➜→] +\S+ +'
    - '\[command\]'
    - 'Run '
    - 'Running command:? '
    - 'Executing:? '
  samples:
    - 'kim@desk:~/shop$ '
    - '+ '
    - '[command]'
    - 'Run '

# What may stand before a program and pass the rest of the line on to it.
launcher:
  patterns:
    - 'sudo'
    - 'time'
    - 'env'
    - 'exec'
    - 'nohup'
    - '&'
    - '\w+=(?:"[^"]*"|''[^'']*''|\S*)'
    - 'timeout(?: -\S+)? \d\w*'
    - '(?:aws-vault exec|op run|doppler run|mise exec)(?: \S+){0,4}? --'
  samples:
    - 'timeout 60'
    - 'TF_LOG=debug'
    - 'aws-vault exec prod --'

# How Atlantis and Terratest name the command that they ran: as an `escaped` or `plain` line for a shell, or as
# `program` and `arguments`.
reported_command:
  patterns:
    - - '^(?>.*?running (?=["'']))'
      - '(?:"(?P<escaped>(?:[^"\\]|\\.){1,4000})"|(?:''sh -c'' )?''(?P<plain>.{1,4000}?)'') in ["'']'
    - 'Running command (?P<program>terraform|tofu|terragrunt) with args \[(?P<arguments>.*)\]$'
  clues: ['running "', 'running ''', ' with args [']
  samples:
    - 'running "/bin/terraform plan" in "/srv/shop"'
    - 'Running command terraform with args [apply -input=false]'

# The prefixes after which a command line keeps the quotes inside its arguments, since no shell has to read it.
unquoted_echo:
  texts: ['+', '[command]', 'Running command', 'Executing']

# The end of a command line that goes on, or of which GitLab shows only the start.
command_cut:
  patterns:
    - ' (?:[\\`^]$|# collapsed multi-line command$)'
  samples:
    - 'terraform plan \'

# GitHub says that the step ran in PowerShell.
powershell_step:
  patterns: ['\s*shell: .*(?:pwsh|powershell)']
  clues: ['shell: ']
  samples:
    - 'shell: /usr/bin/pwsh -command'

# PowerShell puts a trace of its own after the first line that a program writes to standard error.
powershell_trace:
  patterns:
    - 'At (?:line|.{1,300}\.ps1):\d+ char:\d+$'
  clues: [' char:']
  samples:
    - 'At line:1 char:1'

# Atlantis's debug line, under which it prints the output of the command that failed.
output_follows:
  patterns:
    - 'exit status \d+: running ".{1,4000}" in "[^"]*":$'
  clues: [': running "']
  samples:
    - 'exit status 1: running "/bin/tofu plan" in "/srv/shop":'

# Azure Pipelines' task puts Terraform's error after this.
relayed_error:
  patterns:
    - 'Terraform command ''\w+'' failed with exit code ''\d+''\.?: +'
  clues: ['Terraform command']
  samples:
    - 'Terraform command ''plan'' failed with exit code ''1''.: No'

# A wrapper says only that Terraform failed.
command_failed:
  ignore_case: true
  after: '\W*$'
  patterns:
    - '(?:failed to|unable to|error) (?:run|execut)\w* \W?(?:terraform|tofu)\b[\w -]{0,20}'
    - '\W?(?:terraform|tofu|terragrunt) [\w `''-]{0,30}failed'
  clues: ['erraform', 'tofu', 'erragrunt']
  samples:
    - 'failed to run terraform apply'

# After this line, Terratest prints again the errors that Terraform printed.
repeats_errors:
  patterns: ['Received unexpected error', 'Returning due to fatal error']
  clues: ['unexpected error', 'to fatal error']
  samples:
    - 'Received unexpected error:'

# Atlantis names the command that failed, and no more.
ran_command:
  patterns:
    - '(?:exit status 1: )?running ".*" in "[^"]*"(?:: exit status 1)?:?$'
  clues: ['running "']
  samples:
    - 'running "/bin/tofu plan" in "/srv/shop": exit status 1'

# The heading of Atlantis's comment.
failure_heading:
  patterns:
    - '\W*(?:Plan|Apply) (?:Error|Failed)\W*$'
  samples:
    - '**Plan Error**'

# While a question is open, these show that the job hung on it, rather than that a user interrupted it.
job_stopped_at_prompt:
  ignore_case: true
  patterns: ['operation was cancel', 'took longer than', 'maximum execution', 'timed? ?out', '^aborted by',
    'terminated']
  samples:
    - 'ERROR: Job failed: execution took longer than 1h0m0s'
